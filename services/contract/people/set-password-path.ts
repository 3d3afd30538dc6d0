export const SET_PASSWORD_PATH = '/setPassword';

/** Where an invited person chooses a password. The link holds no secret: the screen mails a code to the address. */
export const setPasswordPath = (email: string, next?: string): string =>
  `${SET_PASSWORD_PATH}?${new URLSearchParams({ email, ...(next && { next }) }).toString()}`;
