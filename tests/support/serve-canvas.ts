import type { Page } from 'playwright-core';

/** Answers every canvas request of a page with this JSON text, or with these blocks. */
export function serveCanvas(page: Page, canvas: string | unknown[]) {
  const json = typeof canvas === 'string' ? canvas : JSON.stringify(canvas);
  return page.route('**/api/canvas/getCanvas*', (route) =>
    route.fulfill({ json: { code: '200', data: { canvasId: 1, json } } }),
  );
}

/** Scrolls through the page as a reader would, and waits until no block is loading. */
export async function loadAllBlocks(page: Page): Promise<void> {
  await page.locator('[data-block]').first().waitFor({ state: 'attached' });
  const loading = page.locator('main [aria-busy="true"]');
  while ((await loading.count()) > 0) {
    await loading.evaluateAll(([first]) => first?.scrollIntoView());
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
