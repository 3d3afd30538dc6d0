import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { sidewaysOverflow } from './browser';

const WAIT = { timeout: 20_000 };

/** Polls until the value matches: `await eventually(() => page.title()).toContain('…')`. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, WAIT);

/** Waits for the screen with this main heading. */
export const screenTitled = (page: Page, name: string): Promise<void> =>
  page.getByRole('main').getByRole('heading', { level: 1, name, exact: true }).waitFor();

/** The cards on the screen, or the rows of a list that is shown as a table. */
export const productCards = (page: Page): Locator =>
  page.getByRole('main').locator('li > article, section[tabindex] tbody > tr');

/** Waits until nothing on the screen is loading. */
export const settled = (page: Page): Promise<void> =>
  eventually(() => page.locator('main [aria-busy=true]').count()).toBe(0);

/** Counts a person's clicks and keys from now on. Opening a drop-down list and choosing from it are two actions. */
export async function countActions(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const actions = { count: 0 };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (actions.count += 1), true);
    addEventListener(
      'change',
      ({ target }) => target instanceof HTMLSelectElement && (actions.count += 2),
      true,
    );
    return actions;
  });
  return () => counter.evaluate(({ count }) => count);
}

/** The labels on the screen that are wider than their box, or leave the window with no way to scroll to them. */
const clippedLabels = (page: Page): Promise<string[]> =>
  page.locator('main :is(a, button, label, h1, h2, h3, p, dt, dd, th, td)').evaluateAll((labels) =>
    labels.flatMap((label) => {
      const box = label.getBoundingClientRect();
      const isForScreenReaders = box.width <= 1;
      const scrolls = (element: Element | null): boolean =>
        element !== null &&
        (getComputedStyle(element).overflowX === 'auto' || scrolls(element.parentElement));
      const canScroll = scrolls(label.parentElement) || label.closest('[data-block]') !== null;
      const overflows = label.scrollWidth > label.clientWidth + 1 || box.right > window.innerWidth;
      return overflows && !isForScreenReaders && !canScroll ? [label.textContent] : [];
    }),
  );

/** What does not fit on the screen, in a wide window and then in a phone's. Expect it to equal `[]`. */
export async function layoutProblems(page: Page): Promise<string[]> {
  await settled(page);
  const problems: string[] = [];
  for (const width of [1440, 390]) {
    await page.setViewportSize({ width, height: 900 });
    const found = [...(await clippedLabels(page)), ...((await sidewaysOverflow(page)) ? ['the page'] : [])];
    problems.push(...found.map((label) => `${page.url()} at ${width} px: ${label}`));
  }
  return problems;
}
