import type { Page } from 'playwright-core';

/** Goes to a section through the desk's menu, whose group may have to be unfolded first. */
export async function openSection(desk: Page, name: string): Promise<void> {
  const link = desk.getByRole('link', { name, exact: true, includeHidden: true });
  const group = desk.getByRole('navigation', { name: 'Staff desk' }).locator('details', { has: link });
  if ((await group.getAttribute('open')) === null) await group.locator('summary').click();
  await group.locator(link).click();
}
