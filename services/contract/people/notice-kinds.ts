// The numbers that the protocol uses for a notice's type and for where it leads.

export const NoticeType = { system: 1, announcement: 2, message: 3 } as const;
/** `enquiry` is the bundled server's own, and is numbered clear of any that other servers may add. */
export const NoticeJump = {
  none: 0,
  product: 1,
  order: 2,
  enquiry: 100,
  quotation: 110,
  invitation: 120,
  approval: 121,
} as const;
