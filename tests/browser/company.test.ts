import { eq } from 'drizzle-orm';
import { AuditStatus } from '../../services/contract/states';
import { getApprovals } from '../../services/contract/trade/approvals';
import { addCart } from '../../services/contract/trade/cart';
import { db } from '../../services/server/platform/context';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { accessibilityProblems } from '../support/browser';
import { expectHeading, follow, goTo, loseReplies, press, setUpShopping, shown } from '../support/buying';
import { layoutProblems } from '../support/page-checks';

const shopping = setUpShopping();
const { site } = shopping;

const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const linkMailedTo = ({ account }) =>
  /#(\/\S+)$/.exec(site.mall.sentMail.findLast(({ to }) => to === account.email).text)[1];
const problemsOn = async (page) => [...(await accessibilityProblems(page)), ...(await layoutProblems(page))];

test('a buyer founds a company, invites a requester, approves their changed order and removes them', async () => {
  const { mall } = site;
  const founder = await shopping.trade.newBuyer({ name: 'Test founder', workUnit: 'Test Gold Mine' });
  const colleague = await mall.newBuyer({ name: 'Test fitter', auditStatus: AuditStatus.unaudited });
  const item = await shopping.trade.newItem({ price: 60_000 });
  await colleague.call(addCart, { ...item, number: 2 });

  const lead = await site.open('/company', { as: founder });
  await press(lead, 'Set up the company');
  await press(lead, 'Invite a colleague');
  await lead.getByLabel('Email').fill(colleague.account.email);
  await lead.getByLabel('Limit for one order').fill('1,000');
  await inDialog(lead, 'Send invitation');
  await shown(lead, 'Needs approval above $1,000');

  const fitter = await site.open(linkMailedTo(colleague), { as: colleague });
  await press(fitter, 'Accept');
  await expectHeading(fitter, 'Members');
  await goTo(fitter, '/placeOrder');
  await fitter.getByLabel('Note to the approver').fill('For the shutdown');
  await loseReplies(fitter, '/approval/request', 1);
  await press(fitter, 'Send for approval');
  await shown(fitter, 'The approvers have been told');
  expect((await founder.call(getApprovals)).total).toBe(1);

  await goTo(lead, linkMailedTo(founder));
  await shown(lead, 'For the shutdown');
  await press(lead, /^Approve$/);
  await mall.run(() => db().update(skuPrices).set({ price: 65_000 }).where(eq(skuPrices.skuId, item.skuId)));
  await inDialog(lead, 'Approve and order');
  await shown(lead, 'was $600.00, now $650.00');
  expect(await problemsOn(lead)).toEqual([]);
  await press(lead, /^Approve$/);
  await inDialog(lead, 'Approve and order');
  await lead.locator(':focus').getByText('Approved by').waitFor();
  await follow(lead, /^View order/);
  await shown(lead, 'Test fitter');

  await goTo(fitter, '/myOrder');
  await shown(fitter, 'Test part');
  await goTo(lead, '/company');
  await press(lead, 'Remove');
  await inDialog(lead, 'Remove');
  await lead.getByText('Test fitter').first().waitFor({ state: 'detached' });
  expect(await problemsOn(lead)).toEqual([]);

  // Any reply tells the open tab that its viewer has changed, and it drops what it had read as a member.
  await fitter.evaluate(() => window.dispatchEvent(new Event('focus')));
  await goTo(fitter, '/myOrder?tab=payment');
  await fitter.getByText('Your account is being reviewed').waitFor();
  await fitter.goBack();
  await fitter.getByText('Test part').waitFor({ state: 'detached' });
});
