// A merchandiser launches a product: from a template to the first enquiry, without seeing any JSON.
import { listCanvases } from '../../services/contract/content/publishing';
import { listSchedules } from '../../services/contract/content/schedules';
import { accessibilityProblems, setUpBrowser, sidewaysOverflow } from '../support/browser';
import { eventually } from '../support/page-checks';
import { button, openWorkbench } from '../support/workbench';

const site = setUpBrowser();

const DATA_SHEET = {
  name: 'sheet.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
};

test('a launch page is built, previewed, scheduled, and brings an enquiry', async () => {
  const staff = await site.mall.as('staff@example.com');
  const { page, tab, add, dialog, field, outline, settings } = await openWorkbench(site, {
    signedIn: true,
    timeZone: 'America/Santiago',
  });
  const select = async (name) => {
    await tab('Outline');
    await outline.filter({ hasText: name }).first().click();
  };

  await tab('New page');
  await page.getByText('Product launch').click();
  await page.getByLabel('Page name').fill('NH-250 launch');
  await button(page, 'Create page').click();
  await select('Name the new product');
  await field('Title').fill('The new NH-250');
  await select('Specifications');
  await field('Cells').fill('Model\tFlow (m³/h)\tHead (m)\nNH-250\t1,400\t62');
  await select('Downloads');
  await button(settings, /^Data sheet/).click();
  await settings.locator('input[type=file]').first().setInputFiles(DATA_SHEET);
  await add('Member prices');
  await page.getByText('Saved', { exact: true }).waitFor();

  // An approved buyer sees the draft in the storefront, and still no price.
  await button(page, 'Share a preview').click();
  const sharing = dialog('Share a preview');
  await button(sharing, 'Create link').click();
  const route = new URL(await sharing.getByRole('link').innerText()).hash.slice(1);
  const buyer = await site.open(route, { as: 'buyer', height: 4000 });
  await buyer.getByRole('cell', { name: '1,400' }).waitFor();
  await buyer.locator('[data-block="vip"] img').first().waitFor();
  expect(await buyer.locator('main').innerText()).not.toMatch(/\$\s?\d/);
  await button(buyer, 'Log in to see prices').first().click();
  await buyer.getByText('a preview shows the page as a visitor sees it').waitFor();

  const reviewer = await site.open(route, { width: 390 });
  await reviewer.getByRole('heading', { name: 'The new NH-250' }).waitFor();
  await reviewer.getByLabel('Email').waitFor();
  expect([await sidewaysOverflow(reviewer), await accessibilityProblems(reviewer)]).toEqual([0, []]);
  await button(sharing, 'Revoke').click();
  await sharing.getByRole('link').waitFor({ state: 'detached' });
  await reviewer.reload();
  await reviewer.getByText('This preview link no longer works').waitFor();
  await button(sharing, 'Close').click();

  await button(page, 'Publish').click();
  const publishing = dialog('Publish the page');
  await button(publishing, 'At a set time').click();
  await publishing.getByLabel('Publish at', { exact: true }).fill('2001-01-01T09:00');
  await button(publishing, 'Schedule').click();
  await publishing.getByText('That time has passed.').waitFor();
  const year = site.mall.clock.now().getUTCFullYear() + 1;
  await publishing.getByLabel('Publish at', { exact: true }).fill(`${year}-06-01T09:00`);
  await button(publishing, 'Schedule').click();
  await publishing.getByText(new RegExp(`will be published on Jun 1, ${year}, 9:00\\sAM GMT-4`)).waitFor();
  await button(publishing, 'Close').click();

  const launched = async () =>
    (await staff.call(listCanvases)).filter(({ name }) => name === 'NH-250 launch');
  await site.mall.runJobs();
  expect([await launched(), (await staff.call(listSchedules)).length]).toEqual([[], 1]);
  await page.close();
  site.mall.clock.set(Date.UTC(year, 5, 1, 13));
  await site.mall.runJobs();

  const desk = await site.mall.as('staff@example.com');
  const { customId } = (await desk.call(listCanvases)).find(({ name }) => name === 'NH-250 launch');
  const visitor = await site.open(`/custom?id=${customId}`);
  const form = visitor.locator('[data-block="form"]');
  await visitor.getByRole('link', { name: /Data sheet/ }).waitFor();
  await form.getByLabel('Name').fill('Demo visitor');
  await form.getByLabel('Email').fill('visitor@example.com');
  await form.getByLabel('Message').fill('Does it suit cyclone feed?');
  await button(form, 'Send').click();
  await form.getByText('Thank you, we have received it').waitFor();

  const enquiries = await site.open('/staff/enquiries', { as: desk });
  await eventually(() => enquiries.locator('main').innerText()).toContain('visitor@example.com');
}, 240_000);
