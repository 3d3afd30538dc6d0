// What each member of a company may do. The server enforces these rules, and the screens use them to offer only what
// it will accept.

export const COMPANY_ROLES = ['administrator', 'approver', 'requester', 'accounts'] as const;
export type CompanyRole = (typeof COMPANY_ROLES)[number];

/** Every member reads the company's prices, orders and documents. These are the roles that may do more. */
const ABILITIES = {
  /** Place orders, ask for quotations, receive and claim, and edit the shared addresses, pumps and lists. */
  order: ['administrator', 'approver', 'requester'],
  /** Decide a colleague's request. */
  approve: ['approver'],
  /** Pay an order that a colleague placed. */
  payForOthers: ['administrator', 'approver', 'accounts'],
  /** Cancel or delete an order that a colleague placed. */
  cancelForOthers: ['administrator', 'approver'],
  /** Invite and remove members, set their roles and limits, and edit the company's details. */
  manage: ['administrator'],
} as const satisfies Record<string, readonly CompanyRole[]>;

export type Ability = keyof typeof ABILITIES;

export const rolesAllow = (roles: readonly string[], ability: Ability): boolean =>
  ABILITIES[ability].some((role) => roles.includes(role));

/** What a step on one of the company's orders takes, from the member who placed it and from a colleague. */
const ORDER_STEPS = {
  pay: { placer: undefined, colleague: 'payForOthers' },
  cancel: { placer: 'order', colleague: 'cancelForOthers' },
  receive: { placer: 'order', colleague: 'order' },
  claim: { placer: 'order', colleague: 'order' },
  review: { placer: 'order', colleague: 'order' },
} as const satisfies Record<string, Record<'placer' | 'colleague', Ability | undefined>>;

export type OrderStep = keyof typeof ORDER_STEPS;

/** Returns the ability that these roles lack for the step, or undefined if they allow it. */
export function abilityLacking(
  roles: readonly string[],
  step: OrderStep,
  isPlacer: boolean,
): Ability | undefined {
  const needed = ORDER_STEPS[step][isPlacer ? 'placer' : 'colleague'];
  return needed && !rolesAllow(roles, needed) ? needed : undefined;
}

/** The limit binds whoever is a requester, whatever other roles they hold. Amounts are in any one unit. */
export const exceedsLimit = (roles: readonly string[], limit: number, payable: number): boolean =>
  roles.includes('requester') && payable > limit;
