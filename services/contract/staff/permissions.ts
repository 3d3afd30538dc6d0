// What staff may do. A member holds roles, and each role grants permissions. An API key holds permissions
// directly, as its scopes.

export const STAFF_ROLES = ['administrator', 'sales', 'finance', 'content'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** The permissions that an API key can hold. */
export const SCOPES = [
  'orders:read',
  'orders:write',
  'payments:write',
  'customers:read',
  'customers:write',
  'catalogue:read',
  'catalogue:write',
  'stock:write',
  'prices:write',
  'pages:write',
  'posts:write',
] as const;
export type Scope = (typeof SCOPES)[number];

/** No key holds the other two, so a leaked key can neither redirect payments nor make more keys. */
export type Permission = Scope | 'terms:write' | 'mall:manage';

const GRANTS: Record<StaffRole, readonly Permission[]> = {
  administrator: [...SCOPES, 'terms:write', 'mall:manage'],
  sales: [
    'orders:read',
    'orders:write',
    'customers:read',
    'customers:write',
    'catalogue:read',
    'catalogue:write',
    'stock:write',
    'prices:write',
    'posts:write',
  ],
  finance: ['orders:read', 'payments:write', 'customers:read', 'catalogue:read', 'terms:write'],
  content: ['catalogue:read', 'catalogue:write', 'pages:write', 'posts:write'],
};

/** Names that are no role grant nothing. */
export const permissionsOf = (roles: readonly string[]): Permission[] =>
  STAFF_ROLES.filter((role) => roles.includes(role)).flatMap((role) => GRANTS[role]);

/** One permission, or several of which any is enough. */
export type Needed = Permission | readonly Permission[];

/** Whatever names no permission is for administrators. */
export const alternativesOf = (needed: Needed = 'mall:manage'): readonly Permission[] => [needed].flat();

export const permits = (held: readonly Permission[], needed?: Needed): boolean =>
  alternativesOf(needed).some((permission) => held.includes(permission));
