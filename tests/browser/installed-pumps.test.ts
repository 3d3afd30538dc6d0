import { getPartLists } from '../../services/contract/trade/part-lists';
import { accessibilityProblems, routeOf } from '../support/browser';
import { follow, goTo, loseReplies, press, setUpShopping, shown } from '../support/buying';
import { countActions, eventually, screenTitled } from '../support/page-checks';
import { cartLines } from '../support/trade';

const shopping = setUpShopping();
const { site } = shopping;

const csv = (text: string) => ({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('ten installed pumps become a shutdown cart in three actions, and each pump shows its order', async () => {
  const page = await site.open('/myPumps', { as: 'buyer' });
  const actions = await countActions(page);
  await page.getByLabel('Select all').check();
  await press(page, 'Make a shutdown list');
  await press(page, 'Add to cart');
  await screenTitled(page, 'Cart');
  expect(await actions()).toBe(3);

  const lines = await cartLines(await site.mall.as('buyer@example.com'));
  expect(new Set(lines.flatMap(({ allocations }) => allocations.map(({ pumpTag }) => pumpTag))).size).toBe(
    10,
  );
  await page.getByRole('searchbox', { name: /^Find a part/ }).fill('p-104a 0707');
  await shown(page, `1 of ${lines.length}`);

  await press(page, /^Pump, reference and date for .*NOR.0707-20/);
  const share = page.getByRole('group', { name: 'Allocation 1' });
  await share.getByLabel('Your reference').fill('WO-9');
  await share.getByLabel('Need by').fill('2099-03-04');
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, /^Save$/);
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await press(page, 'Check out');
  await press(page, /^Place order/);
  await eventually(() => routeOf(page)).toContain('/orderResult');
  await goTo(page, '/myPumps');
  await follow(page, 'P-104A');
  await shown(page, 'Ref. WO-9 · Needed by Mar 4, 2099');
  const material = page.getByRole('combobox', { name: /Closed impeller NH-100/ });
  expect(await material.locator('option:checked').innerText()).toBe('Natural rubber');
});

test('pumps are imported and edited, and a list with dates is saved, corrected and ordered again', async () => {
  const buyer = await shopping.buyerWith();
  const page = await site.open('/myPumps', { as: buyer });
  await press(page, 'Import pumps');
  await page
    .locator('input[type=file]')
    .setInputFiles(csv('Tag,Model,Materials\nA-1,NH-100,rubber\nA-2,XX-1,'));
  await page.getByText('No pump model with a parts list is called “XX-1”').waitFor();
  await press(page, 'Save 1 pump');
  await page.getByText('Unchanged 1').waitFor();
  await press(page, 'Cancel');
  await press(page, 'Edit A-1');
  await page.getByLabel('Closed impeller NH-100').selectOption({ label: 'Polyurethane' });
  await press(page, /^Save$/);
  await shown(page, 'Polyurethane');

  await goTo(page, '/quickOrder');
  await page
    .locator('input[type=file]')
    .setInputFiles(csv('SKU,Qty,Tag,Need by\nNOR.0707-55,1,A-1,03/04/2099\nGONE-1,1,,'));
  await shown(page, 'could be 2099-04-03 or 2099-03-04');
  await page.getByLabel('03/04/2099 is written').selectOption('dayFirst');
  await shown(page, 'Pump A-1 · Needed by Apr 3, 2099');
  await press(page, 'Save as a list');
  await page.getByLabel('Name of the new list').fill('Spring');
  await press(page, /^Save$/);
  await eventually(() => buyer.call(getPartLists)).toHaveLength(1);

  await goTo(page, '/lists');
  await follow(page, 'Spring');
  await page.getByLabel(/^Quantity.*1/).fill('3');
  await page.getByLabel('Your reference').fill('WO-10');
  await loseReplies(page, '/quickOrder/addToCart', 1);
  await press(page, 'Add to cart');
  await shown(page, 'Already in the cart: 3');
  await press(page, 'Add to cart');
  await shown(page, 'Rows added to the cart: 1. Left out: 1');
  await page.locator('input[value="GONE-1"]').fill('NOR.0707-20');
  await press(page, 'Add the remaining rows');
  await screenTitled(page, 'Cart');
  expect((await cartLines(buyer)).toSorted((a, b) => a.number - b.number)).toMatchObject([
    { SKU: 'NOR.0707-20', number: 1 },
    {
      SKU: 'NOR.0707-60',
      allocations: [{ number: 3, pumpTag: 'A-1', reference: 'WO-10', needBy: '2099-04-03' }],
    },
  ]);
  await eventually(() => buyer.call(getPartLists)).toMatchObject([{ version: 3 }]);
});
