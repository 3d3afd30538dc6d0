// Follows the mall's own links until every route has been seen. SCREENSHOTS=folder keeps a picture of each.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { paths } from '../../engine';
import { routes } from '../../screens/app/routing/routes';
import { previewPath } from '../../screens/shared/paths/preview-path';
import { SECTION_GROUPS } from '../../screens/staff/sections';
import { createPreviewLink, saveDraft } from '../../services/contract/content/drafts';
import { addCart } from '../../services/contract/trade/cart';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { goTo } from '../support/buying';
import { layoutProblems, settled } from '../support/page-checks';

const site = setUpBrowser();

const pathOf = (route: string) => route.replace(/\?.*/, '');

const linksOn = (page: Page) =>
  page.locator('a[href^="#/"]').evaluateAll((links) => links.map((link) => link.hash.slice(1)));

async function keepScreenshots(page: Page, route: string, folder: string) {
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    const path = join(folder, `${route.slice(1, 40).replaceAll(/\W/g, '-')}-${width}.png`);
    await page.screenshot({ path, fullPage: true });
  }
}

/** Visits the given routes, and the first link to each wanted path that it meets. */
async function tour(page: Page, starts: string[], wanted: string[]) {
  const queue = [...starts];
  const problems: string[] = [];
  for (const route of queue) {
    // So tall that no block waits for a scroll.
    await page.setViewportSize({ width: 1440, height: 4000 });
    await goTo(page, route);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await settled(page);

    for (const link of await linksOn(page)) {
      const isNew = !queue.some((queued) => pathOf(queued) === pathOf(link));
      if (isNew && wanted.includes(pathOf(link))) queue.push(link);
    }
    const found = [...(await accessibilityProblems(page)), ...(await layoutProblems(page))];
    problems.push(...found.map((problem) => `${route}: ${problem}`));
    if (process.env.SCREENSHOTS) await keepScreenshots(page, route, process.env.SCREENSHOTS);
  }
  return { problems, unseen: wanted.filter((path) => !queue.map(pathOf).includes(path)) };
}

test('every buyer’s route is accessible, and fits a desktop and a phone', { timeout: 400_000 }, async () => {
  const buyer = await site.mall.as('buyer@example.com');
  for (const skuId of [311011, 111011]) await buyer.call(addCart, { skuId, number: 2 });
  const staff = await site.mall.as('staff@example.com');
  const draft = { draftId: 'tour', edits: [{ sitting: 'tour', count: 1 }], name: 'Draft', type: 2 };
  await staff.call(saveDraft, { ...draft, json: '[]', settings: '{}' });
  const { token } = await staff.call(createPreviewLink, { ...draft, days: 1 });

  const wanted = routes.map(({ path }) => path).filter((path) => !path.startsWith('/staff/'));
  const starts = [
    paths.home(),
    paths.custom({ id: 1 }),
    paths.store(4),
    paths.search('impeller'),
    '/compare?skus=111011-111021-311011',
    '/placeOrder',
    '/shutdownList?pumpIds=1,3,5',
    '/userCenter',
    '/approvals',
    '/contractPrices',
    '/myOrder?tab=review',
    '/myOrder?tab=payment',
    '/myEvaluate?tab=awaitingAddition',
    previewPath(token),
    '/setPassword?email=buyer%40example.com',
    '/nowhere',
  ];
  const page = await site.open(paths.home(), { as: buyer, language: process.env.TOUR_LANGUAGE ?? 'els' });
  expect(await tour(page, starts, wanted)).toEqual({ problems: [], unseen: [] });
});

test('so is every section of the staff desk', { timeout: 200_000 }, async () => {
  const wanted = SECTION_GROUPS.flatMap(({ sections }) => sections.map(({ name }) => `/staff/${name}`));
  const page = await site.open('/staff/overview', { as: 'staff' });
  expect(await tour(page, ['/staff/overview'], wanted)).toEqual({ problems: [], unseen: [] });
});
