import type { Environment } from '../../services/client';

/** The demo's staff account, whose password is public. A real mall has none. */
export function demoStaffOf({
  demo,
}: Environment['settings']): { email: string; password: string } | undefined {
  const staff = demo?.accounts.find(({ role }) => role === 'staff');
  return demo && staff && { email: staff.email, password: demo.password };
}
