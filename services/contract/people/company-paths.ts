// Mails link to these screens, so the server needs their paths too.

export const COMPANY_PATH = '/company';
export const APPROVALS_PATH = '/approvals';

/** The link holds no secret: only the account with the invited address can answer. */
export const invitationPath = (invitationId: number): string =>
  `${COMPANY_PATH}?invitationId=${invitationId}`;

export const approvalPath = (approvalId: number): string => `${APPROVALS_PATH}?approvalId=${approvalId}`;
