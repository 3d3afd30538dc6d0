import { CanvasType, PC_TERMINAL } from '../../services/contract/content/canvas';
import { saveCanvas } from '../../services/contract/content/publishing';
import { accessibilityProblems, setUpBrowser, sidewaysOverflow } from '../support/browser';
import { eventually } from '../support/page-checks';
import { button } from '../support/workbench';

const site = setUpBrowser();

test('on a phone, a visitor reads the launch page and sends its form once despite a lost reply', async () => {
  const page = await site.open('/index', { width: 390 });
  await page
    .getByRole('link', { name: /NF froth pump/, includeHidden: true })
    .first()
    .dispatchEvent('click');

  const table = page.getByRole('group', { name: 'Specifications' });
  await table.evaluate((scroller) => scroller.scrollBy(1000, 0));
  for (const cell of [table.getByRole('rowheader', { name: 'Flow' }), table.getByText('NF-200')]) {
    const { x, width } = await cell.boundingBox();
    expect([x >= 0, x + width <= 390]).toEqual([true, true]);
  }
  await page.getByText('Which shaft seal should I choose?').click();
  await page.getByText('A packed gland where').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('NF-100 datasheet').click(),
  ]);
  expect(download.suggestedFilename()).toBe('NF-100 datasheet.pdf');

  const form = page.locator('[data-block=form]');
  await form.getByLabel('Name').fill('Test visitor');
  await form.getByLabel('Concentrate').selectOption('Zinc');
  await form.getByLabel('Message').fill('Two pumps\nby March');
  await button(form, 'Ask for a selection').click();
  await form.getByText('This is required').waitFor();
  expect([await sidewaysOverflow(page), await accessibilityProblems(page, 'main')]).toEqual([0, []]);

  await eventually(() => form.getByLabel('Email').evaluate((input) => input.matches(':focus'))).toBe(true);
  await form.getByLabel('Email').fill('visitor@example.com');
  await page.route('**/api/form/send', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await form.getByLabel('Email').press('Enter');
  await form.getByRole('alert').getByText('network').waitFor();
  await button(form, 'Ask for a selection').click();
  await form.getByRole('status').getByText('An engineer will answer by email.').waitFor();

  const desk = await site.open('/staff/enquiries', { as: 'staff' });
  await desk
    .getByRole('row', { name: /Test visitor.*NF froth pumps · Ask an engineer/ })
    .getByRole('button', { name: /^Answer/ })
    .click();
  const dialog = desk.getByRole('dialog');
  expect(await dialog.innerText()).toMatch(/Concentrate\s+Zinc\s+Message\s+Two pumps\nby March/);
  await dialog.getByText('Your answer is mailed to visitor@example.com').waitFor();
});

test('a form that is republished while it is filled in keeps its answers, and can then be sent', async () => {
  const staff = await site.mall.as('staff@example.com');
  const publish = (fields, more = {}) =>
    staff.call(saveCanvas, {
      terminal: PC_TERMINAL,
      type: CanvasType.custom,
      name: 'Contact',
      json: JSON.stringify([{ type: 'form', componentContent: { fields } }]),
      ...more,
    });
  const { canvasId, customId } = await publish([{ kind: 'message' }]);
  const page = await site.open(`/custom?id=${customId}`);
  const form = page.locator('[data-block=form]');
  await form.getByLabel('Message').fill('A long story');

  await publish([{ kind: 'text', label: 'Site', required: true }, { kind: 'message' }], { canvasId });
  await button(form, 'Send').click();
  await form.getByRole('alert').getByText('The form was changed').waitFor();
  await form.getByLabel('Site').fill('North pit');
  expect(await form.getByLabel('Message').inputValue()).toBe('A long story');
  await button(form, 'Send').click();
  await form.getByRole('status').waitFor();
});
