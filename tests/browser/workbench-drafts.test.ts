// The merchandiser's work is kept, and the preview says what buyers get.
import { Code } from '../../services/contract/codes';
import { CanvasType, getCanvas, getProducts, PC_TERMINAL } from '../../services/contract/content/canvas';
import {
  deleteCanvas,
  listCanvases,
  restoreVersion,
  unpublishCanvas,
} from '../../services/contract/content/publishing';
import { Feature } from '../../services/contract/site/capabilities';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { eventually } from '../support/page-checks';
import { block, button, heading, openWorkbench } from '../support/workbench';

const site = setUpBrowser();

test('each language is edited apart, and what buyers would miss is pointed out', async () => {
  const { list } = await site.mall.visitor.call(getProducts, { page: 1, pageSize: 6 });
  const { page, tab, paste, drop, field, group, settings, outline, preview, exported, setToolbar } =
    await openWorkbench(site);
  const video = { title: 'Pumps', mainBody: '<p>Dry pits</p>', videoUrl: '/a.mp4', coverImg: '/a.svg' };
  await paste([
    block('videoBox', video),
    { ...heading('渣浆泵'), visibility: { markets: ['esc'] } },
    block('productList', { productData: { productIdList: list.map(({ productId }) => productId) } }),
    block('custom', { layoutType: 'L1R2', imgData: Array(4).fill({ src: '/a.svg', alt: 'NH' }) }),
    block('coupon', { selectedCoupon: [999] }),
  ]);

  await outline.first().click();
  await button(page, 'Change the kind of page').click();
  await eventually(() => field('Kind of page').evaluate((select) => select.matches(':focus'))).toBe(true);
  await button(page, 'It is the home page').click();
  await drop('pump.png', Buffer.from('PNG'), 'image/png');
  await page.getByText('“pump.png” is a picture, not a page.').waitFor();

  await outline.first().click();
  await setToolbar({ language: 'fr' });
  await field('Title (Français)').pressSequentially('Pompes');
  await preview.getByText('Pompes', { exact: true }).last().waitFor();
  await group('Text (Français)').locator('.ProseMirror').click();
  await page.keyboard.type('Fosses');
  await preview.getByText('Fosses').waitFor();
  await group('Video address (Français)').getByRole('textbox').fill('/fr.mp4');
  await settings.getByLabel('Or a picture’s address').fill('/fr.svg');
  await setToolbar({ language: 'en' });
  await field('Title').fill('Slurry pumps');
  await outline.nth(1).click();
  await field('Title (English)').fill('Slurry');
  const [first, second] = await exported();
  expect(first.componentContent).toEqual({
    ...video,
    title: 'Slurry pumps',
    titleI18n: { fr: 'Pompes' },
    mainBodyI18n: { fr: '<p>Fosses</p>' },
    videoUrlI18n: { fr: '/fr.mp4' },
    coverImgI18n: { fr: '/fr.svg' },
  });
  expect(second.componentContent).toEqual({ title: '渣浆泵', titleI18n: { en: 'Slurry' } });

  await setToolbar({ market: 'esc' });
  await page
    .getByText('Buyers in Chile do not get this page: that market has its own, “Home (Chile)”.')
    .waitFor();
  await tab('Problems');
  await button(page, /^Warning 2\..*limited to markets that do not get this page/).waitFor();
  await button(page, /^Warning 3\..*Only the first 4 of the 6 products fit/).waitFor();
  await button(page, /^Warning 4\..* › 4 This picture has no place/).waitFor();
  await button(page, /^Warning 5\..*“Kind of page”/).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
}, 180_000);

test('where the mall keeps no drafts, those of two tabs outlive both, and a page is published once and only on purpose', async () => {
  const staff = await site.mall.as('staff@example.com');
  const onServer = async () => (await staff.call(listCanvases)).filter(({ name }) => name === 'Winter');
  const features = Object.values(Feature).filter((name) => !/^page(Drafts|Schedules)$/.test(name));
  const first = await openWorkbench(site, {
    signedIn: true,
    prepare: (page) =>
      page
        .context()
        .route('**/api/capabilities', (route) =>
          route.fulfill({ json: { code: Code.ok, data: { features } } }),
        ),
  });
  await first.tab('New page');
  await first.page.getByLabel('Page name').fill('Winter');
  await button(first.page, 'Create page').click();
  await first.setToolbar({ language: 'fr' });
  await first.field('Page name (Français)').fill('Hiver');

  // A new tab starts on the same draft. Changing it there takes nothing from the first tab.
  const second = await first.newTab();
  await second.field('Page name').fill('Summer');
  await button(second.page, 'Pages').click();
  await button(second.page, /^Winter Custom page/).waitFor();
  await button(second.page, /^Parts finder Version 1/).click();
  await eventually(() => second.field('Page name').inputValue()).toBe('Parts finder');
  await second.field('Page name').fill('Spares finder');
  await Promise.all([first.page.close(), second.page.close()]);

  const { page, dialog } = await first.newTab();
  await button(page, /^Spares finder/).waitFor();
  await button(page, 'Pages').click();
  const drafts = page.getByRole('region', { name: 'Drafts in this browser' }).getByRole('listitem');
  expect(await drafts.count()).toBe(2);
  await button(drafts.filter({ hasText: 'Summer' }), 'Delete draft').click();
  await button(dialog(/^Delete the draft/), 'Delete draft').click();
  await eventually(() => drafts.count()).toBe(1);
  await button(drafts, /^Winter/).click();

  const publishing = dialog('Publish the page');
  async function publish(label = 'Publish now') {
    await button(publishing, label).click();
    await publishing.getByText('The page is published').waitFor();
    await button(publishing, 'Close').click();
  }
  await page.route('**/saveCanvas', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Publish').click();
  await publishing.getByText('This server cannot publish or unpublish at a set time.').waitFor();
  await button(publishing, 'Publish now').click();
  await publishing.getByRole('alert').waitFor();
  await page.reload();
  await button(page, 'Publish').click();
  await publish();
  expect(await onServer()).toMatchObject([{ version: 1 }]);
  const [{ canvasId, customId }] = await onServer();
  const query = { terminal: PC_TERMINAL, type: CanvasType.custom, customId };
  expect((await site.mall.visitor.with({ language: 'fr' }).call(getCanvas, query)).name).toBe('Hiver');

  await button(page, 'Publish').click();
  await button(publishing, 'Publish now').waitFor();
  const unpublishFirst = (route) =>
    staff.call(unpublishCanvas, { canvasId, baseVersion: 1 }).then(() => route.continue());
  await page.route('**/saveCanvas', unpublishFirst, { times: 1 });
  await button(publishing, 'Publish now').click();
  await publishing.getByText('This page has been unpublished since you opened it.').waitFor();
  expect(await onServer()).toMatchObject([{ version: 1, published: false }]);
  await publish('Publish it again anyway');

  await staff.call(deleteCanvas, { canvasId, baseVersion: 2 });
  await page.reload();
  await page.getByText('Deleted from the mall').waitFor();
  await button(page, 'Publish').click();
  await button(publishing, 'Continue as a new page').click();
  await publish();

  await button(page, 'Pages').click();
  const row = dialog('Open a page').getByRole('listitem').filter({ hasText: 'Winter' });
  await button(row, 'Delete').click();
  const [again] = await onServer();
  await staff.call(restoreVersion, { canvasId: again.canvasId, version: 1, baseVersion: 1 });
  const deleting = dialog('Delete “Winter” (Default)?');
  await button(deleting, 'Delete').click();
  await deleting.getByText('it is now at version 2').waitFor();
  await button(deleting, 'Delete').click();
  await eventually(() => row.count()).toBe(0);
  expect(await onServer()).toEqual([]);

  const chile = (await staff.call(listCanvases)).find(({ marketCode }) => marketCode === 'esc');
  await button(page.getByRole('listitem').filter({ hasText: chile.name }), 'Unpublish').click();
  await staff.call(deleteCanvas, { canvasId: chile.canvasId, baseVersion: chile.version });
  await button(dialog(/^Unpublish/), 'Unpublish').click();
  await dialog(/^Unpublish/).waitFor({ state: 'detached' });
  await page.getByText('Someone else may have deleted it.').waitFor();
}, 180_000);
