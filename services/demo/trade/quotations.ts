// Quotations that wait for each side: for the buyer to accept, and for staff to price or answer.
import { toWireDate } from '../../contract/dates';
import type { ParamsOf } from '../../contract/endpoint';
import type { DraftLine, QuotationDraft } from '../../contract/staff/quotations';
import type { requestQuotation } from '../../contract/trade/quotations';
import { now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { insertRow } from '../../server/platform/queries/insert-row';
import { enquiries } from '../../server/schema/trade/enquiries';
import type { SignedInViewer } from '../../server/people/accounts/viewer';
import { addressesOf } from '../../server/people/addresses/addresses';
import { saveAttachment } from '../../server/trade/quotations/attachments';
import { addComment } from '../../server/trade/quotations/comments';
import { createRequest } from '../../server/trade/quotations/create';
import { draftOf } from '../../server/trade/quotations/draft';
import { buyerOf, findQuotation } from '../../server/trade/quotations/find';
import { sendRevision } from '../../server/trade/quotations/revise';
import { ACCOUNTS } from '../accounts';
import { product } from '../catalogue/products';
import { pdfOf, row, wrapped } from '../parts/pdf';
import { daysAgo, viewerOf } from './backdating';
import { companyMember } from './customer-company';

const VALID_FOR = 90 * DAY;
const WARRANTY = 'Warranty: 12 months from commissioning, or 18 months from dispatch if that is sooner.';

const DUTY_SHEET = [
  row('strong', 'Duty sheet: cyclone feed, line 2 (demo data)'),
  row('text', 'Flow', '280 m3/h'),
  row('text', 'Head', '40 m'),
  row('text', 'Solids by weight', '45%'),
  ...wrapped(
    'The pump replaces P-204 on the existing plinth, so the base frame must match its bolt pattern.',
  ),
];

const line = (part: ReturnType<typeof product>, number: number, pumpTag = '') => ({
  skuId: part.skus[0].id,
  number,
  allocations: [{ number, pumpTag }],
});

const request = (days: number, buyer: SignedInViewer, sent: ParamsOf<typeof requestQuotation>) =>
  daysAgo(days, async () => (await createRequest(sent, buyer)).id);

const comment = (days: number, quotationId: number, { account }: SignedInViewer, text: string) =>
  daysAgo(days, async () => addComment(await findQuotation(quotationId), account, { quotationId, text }));

/** Sends the draft that the editor would open with, after `edit`. */
const send = (days: number, quotationId: number, edit: (lines: DraftLine[]) => Partial<QuotationDraft>) =>
  daysAgo(days, async () => {
    const [staff, quotation] = [await viewerOf(ACCOUNTS.staff.id), await findQuotation(quotationId)];
    const buyer = await buyerOf(quotation, staff);
    const draft = await draftOf(quotation, await addressesOf(buyer.account), buyer);
    const validUntil = quotation.revision > 0 ? draft.validUntil : toWireDate(later(now(), VALID_FOR));
    await sendRevision(quotation, { ...draft, validUntil, ...edit(draft.lines) }, staff);
  });

const lessPercent = (percent: number, changes: Partial<DraftLine>) => (quoted: DraftLine) =>
  quoted.skuId ? { ...quoted, price: Math.round(quoted.price * (1 - percent / 100)), ...changes } : quoted;

async function seedPumpQuotation(planner: SignedInViewer): Promise<void> {
  const sheet = new File([new Uint8Array(pdfOf(DUTY_SHEET))], 'duty-sheet-P-204.pdf');
  const { attachmentId } = await daysAgo(9, () => saveAttachment(sheet, planner.account));
  const id = await request(9, planner, {
    lines: [
      line(product('heavyDuty', 'NH-100'), 1, 'P-204'),
      line(product('throatbush', 'NH-100'), 2, 'P-204'),
      { description: 'Base frame to match the existing plinth', number: 1 },
    ],
    duty: { flow: 280, head: 40, units: 'metric' },
    note: 'Replacement for the cyclone feed pump, with spares for the first year. The duty sheet is attached.',
    attachmentIds: [attachmentId],
  });
  await send(7, id, (lines) => ({
    note: WARRANTY,
    lines: lines
      .map(lessPercent(3, { leadTimeDays: 42 }))
      .map((quoted) => (quoted.skuId ? quoted : { ...quoted, price: 1450, weight: 210, leadTimeDays: 42 })),
  }));
  await comment(5, id, planner, 'Our shutdown has moved forward. Can you deliver within five weeks?');
  await comment(
    4.1,
    id,
    await viewerOf(ACCOUNTS.staff.id),
    'Yes, we have an earlier casting slot. A revision follows.',
  );
  await send(4, id, (lines) => ({ lines: lines.map((quoted) => ({ ...quoted, leadTimeDays: 30 })) }));
}

/** Staff can make a quotation of this one. */
const seedEnquiry = ({ account }: SignedInViewer) =>
  insertRow(enquiries, {
    accountId: account.id,
    note: 'This is the number on an old drawing. Do you still make it?',
    lines: [{ partNumber: 'DWG-2208', description: 'Gland follower', number: 2, status: 'unknown' }],
    createdAt: later(now(), -DAY),
  });

export async function seedQuotations(): Promise<void> {
  const [planner, buyer] = [await companyMember('planner'), await viewerOf(ACCOUNTS.en.id)];
  await seedPumpQuotation(planner);
  await seedEnquiry(planner);

  const liners = await request(6, buyer, {
    lines: [line(product('frameLiner', 'NH-150'), 12), line(product('voluteLiner', 'NH-150'), 6)],
    note: 'Liners for next year’s four shutdowns. Please quote your best price for the whole quantity.',
  });
  await send(5, liners, (lines) => ({ lines: lines.map(lessPercent(8, { leadTimeDays: 21 })) }));

  await request(0.2, planner, {
    lines: [
      line(product('closedImpeller', 'NH-75'), 4, 'P-310'),
      line(product('rollerBearing', 'RB-70C'), 4),
      { partNumber: 'DWG-4471', description: 'Suction spool, rubber lined, DN100', number: 2 },
    ],
    note: 'For the thickener underflow pumps. The spool is to our own drawing.',
  });
}
