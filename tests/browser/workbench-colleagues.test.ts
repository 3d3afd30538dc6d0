// Drafts and sections that several people share.
import { getDraft, listDrafts } from '../../services/contract/content/drafts';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { holdReplies, loseReplies } from '../support/buying';
import { eventually } from '../support/page-checks';
import { button, openWorkbench } from '../support/workbench';

const site = setUpBrowser();

const rowOf = (page, name) =>
  page.getByRole('listitem').filter({ has: button(page, new RegExp(`^${name} Version`)) });

async function draftsNamed(start) {
  const staff = await site.mall.as('staff@example.com');
  return (await staff.call(listDrafts)).map(({ name }) => name).filter((name) => name.startsWith(start));
}

test('a draft reaches a colleague, outlives a lost connection, and is never overwritten', async () => {
  const staff = await site.mall.as('staff@example.com');
  async function onServer() {
    const drafts = await Promise.all((await staff.call(listDrafts)).map((one) => staff.call(getDraft, one)));
    return drafts
      .map(({ name, json }) => `${name}: ${JSON.parse(json)[0].componentContent.title}`)
      .toSorted();
  }

  // A draft that the first release left in the browser is the start.
  const place = { type: 2, shopId: 0, customId: 0, marketCode: '' };
  const json = JSON.stringify([{ type: 'text', componentContent: { title: 'Old' } }]);
  const released = JSON.stringify({ name: 'Spring', place, json, settled: '' });
  const ann = await openWorkbench(site, {
    signedIn: true,
    prepare: (page) =>
      page.addInitScript(
        (draft) => window === top && localStorage.setItem('workbench:draft', draft),
        released,
      ),
  });
  await ann.outline.first().click();
  await ann.field('Title').fill('Ann');
  await eventually(onServer).toEqual(['Spring: Ann']);
  await ann.page.getByText('Saved', { exact: true }).waitFor();

  const bob = await openWorkbench(site, { signedIn: true });
  await button(bob.page.getByRole('region', { name: 'Drafts' }), /^Spring Custom page/).click();
  await bob.outline.first().click();
  await bob.field('Title').fill('Bob');
  await eventually(onServer).toEqual(['Spring: Bob']);

  // Ann has not seen that, and works on without a connection.
  await ann.page.context().setOffline(true);
  await ann.field('Title').fill('Ann, offline');
  await ann.page.getByText('The mall cannot be reached.').waitFor();
  await ann.page.context().setOffline(false);
  await ann.page.getByText('Your version is now a separate draft').waitFor();
  expect(await onServer()).toEqual(['Spring: Ann, offline', 'Spring: Bob']);

  // A change that she leaves behind unsent is sent too.
  await ann.page.route('**/saveDraft', (route) => route.abort());
  await ann.field('Title').fill('Ann, last');
  await button(ann.page, 'Open that draft').click();
  await ann.preview.getByText('Bob').waitFor();
  await ann.page.unroute('**/saveDraft');
  await eventually(onServer).toEqual(['Spring: Ann, last', 'Spring: Bob']);

  await bob.field('Title').fill('Bob again');
  await button(ann.page, 'Load their changes').click({ timeout: 40_000 });
  await ann.preview.getByText('Bob again').waitFor();

  await button(ann.page, 'Pages').click();
  const drafts = ann.page.getByRole('region', { name: /^Drafts/ }).getByRole('listitem');
  await eventually(() => drafts.count()).toBe(2);
  await button(drafts.filter({ hasNotText: 'Open here' }), 'Delete draft').click();
  await button(ann.dialog(/^Delete the draft/), 'Delete draft').click();
  await eventually(onServer).toEqual(['Spring: Bob again']);
}, 180_000);

test('one edit of a section changes its pages, a copy of one included, and it says where it is used', async () => {
  const { page, dialog, outline, field, settings } = await openWorkbench(site, { signedIn: true });
  const publishing = dialog('Publish the page');
  async function publish() {
    await button(publishing, 'Publish now').click();
    await publishing.getByText('The page is published').waitFor();
  }

  await button(rowOf(page, 'Select a pump'), 'Duplicate').click();
  await button(page, 'Publish').click();
  await publish();
  const address = await publishing.getByRole('link').innerText();
  await button(publishing, 'Close').click();
  expect(await draftsNamed('Copy of')).toEqual([]);

  await button(page, 'Pages').click();
  await button(rowOf(page, 'Our three promises'), 'Delete').click();
  await dialog(/^Delete/)
    .getByText('Copy of Select a pump')
    .waitFor();
  await button(dialog(/^Delete/), 'Cancel').click();
  await button(page, /^Our three promises/).click();
  await page.getByText(/^This section is used by Plan a shutdown, Select a pump/).waitFor();

  await outline.filter({ hasText: 'Spacer' }).click();
  await button(settings, 'Delete block').click();
  await page.getByRole('tab', { name: 'Add' }).click();
  await button(page, 'Add Heading').click();
  await field('Title').fill('A fourth promise');
  await page.getByText('Saved', { exact: true }).waitFor();
  await button(page, 'Publish').click();
  const changes = publishing.getByRole('region', { name: 'What changes' }).getByRole('listitem');
  await eventually(() => changes.allTextContents()).toEqual([
    expect.stringMatching(/^Removed 1\./),
    expect.stringMatching(/^Added \d\. Heading A fourth promise/),
  ]);
  expect(await accessibilityProblems(page, 'dialog')).toEqual([]);
  // The reply is lost, and the dialog learns from the mall that the section is published.
  await page.route('**/saveCanvas', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await publish();

  const storefront = await site.open(new URL(address).hash.slice(1), { height: 4000 });
  await storefront.locator('[data-block="section"]').getByText('A fourth promise').waitFor();
  await storefront.getByText('Tested before it ships').waitFor();
}, 180_000);

test('a draft that is first saved while it is being published is closed all the same', async () => {
  const { page, dialog, field } = await openWorkbench(site, { signedIn: true });
  // Drafts are sent one at a time, so the copy stays unsent for as long as this reply is held.
  const saving = await holdReplies(page, '/canvas/saveDraft');
  await button(page, /^Plan a shutdown Version/).click();
  await field('Page name').fill('Plan a stop');
  await saving.arrived;
  await button(page, 'Pages').click();
  await button(rowOf(page, 'Parts finder'), 'Duplicate').click();

  const publishing = dialog('Publish the page');
  let heldCall;
  await page.route('**/saveCanvas', (route) => (heldCall = route));
  await button(page, 'Publish').click();
  await button(publishing, 'Publish now').click();
  await eventually(() => heldCall).toBeDefined();
  saving.release();
  await eventually(() => draftsNamed('Copy of Parts')).toEqual(['Copy of Parts finder']);
  await heldCall.continue();
  await publishing.getByText('The page is published').waitFor();
  expect(await draftsNamed('Copy of Parts')).toEqual([]);
});

test('a change made while a page is being published stays as one draft', async () => {
  const { page, dialog, field } = await openWorkbench(site, { signedIn: true });
  await button(page, /^Parts finder Version/).click();
  await field('Page name').fill('Spares finder');

  const publishing = dialog('Publish the page');
  const reply = await holdReplies(page, '/canvas/saveCanvas');
  await button(page, 'Publish').click();
  await button(publishing, 'Publish now').click();
  await reply.arrived;
  await publishing.getByLabel('Page name', { exact: true }).fill('Spares search');
  await eventually(() => draftsNamed('Spares')).toEqual(['Spares search']);
  reply.release();
  await publishing.getByText('The page is published').waitFor();
  await button(publishing, 'Close').click();
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await draftsNamed('Spares')).toEqual(['Spares search']);

  await button(page, 'Publish').click();
  await button(publishing, 'Publish now').click();
  await publishing.getByText('The page is published').waitFor();
  expect(await draftsNamed('Spares')).toEqual([]);
});

test('a new page gives its address even if the reply to publishing it is lost', async () => {
  const { page, dialog } = await openWorkbench(site, { signedIn: true });
  await button(rowOf(page, 'Plan a shutdown'), 'Duplicate').click();
  await loseReplies(page, '/canvas/saveCanvas', 1);
  await button(page, 'Publish').click();
  await button(dialog('Publish the page'), 'Publish now').click();
  const address = await dialog('Publish the page').getByRole('status').getByRole('link').innerText();

  const storefront = await site.open(new URL(address).hash.slice(1));
  await eventually(() => storefront.title()).toContain('Copy of Plan a shutdown');
  expect(await draftsNamed('Copy of Plan')).toEqual([]);
});
