import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { NoticeJump } from '../../../contract/people/notice-kinds';
import { detailsOf } from '../../../contract/trade/allocations';
import { quotationPath } from '../../../contract/trade/quotation-paths';
import type { RequestedLine } from '../../../contract/trade/quotations';
import { db } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { formatMessage } from '../../platform/messages';
import type { Account } from '../../schema/people/accounts';
import { enquiries } from '../../schema/trade/enquiries';
import { quotations, type Quotation } from '../../schema/trade/quotations';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { notifyBuyer } from '../../people/inbox/notify-buyer';
import { senderOf } from '../enquiries/form-enquiries';
import { checkEntries } from '../quick-order/verdicts';
import { quotationCode } from '../orders/codes';
import { recordEvent } from './events';
import { linesOfVerdicts } from './items';

type Enquiry = typeof enquiries.$inferSelect;

const TAKEN_OVER = {
  title: 'enquiry.answered.title',
  body: 'quotation.fromEnquiry',
  mail: true,
  jump: NoticeJump.quotation,
  path: quotationPath,
};

/** What an enquiry says is private, so it can become a quotation only for the buyer who sent it. */
export async function lockEnquiry(enquiryId: number, buyer: Account): Promise<Enquiry> {
  const enquiry = found(
    (await db().select().from(enquiries).where(eq(enquiries.id, enquiryId)).for('update'))[0],
  );
  const isSender = enquiry.accountId
    ? enquiry.accountId === buyer.id
    : senderOf(enquiry.form, undefined).email === buyer.email;
  if (!isSender) throw new Refusal(Code.parameterInvalid, 'quotation.enquiry.otherBuyer');

  const [made] = await db()
    .select({ id: quotations.id })
    .from(quotations)
    .where(eq(quotations.enquiryId, enquiryId));
  if (made)
    throw new Refusal(Code.alreadyInFlight, 'quotation.enquiry.taken', { code: quotationCode(made.id) });
  return enquiry;
}

/** The part numbers are looked up again, since a part that was only short of stock is in the catalogue. */
export async function linesOfEnquiry({ lines }: Enquiry, buyer: SignedInViewer): Promise<RequestedLine[]> {
  if (lines.length === 0) return [];
  const entries = lines.map((line, index) => ({
    row: index + 1,
    partNumber: line.partNumber,
    description: line.description,
    quantity: String(line.number),
    ...detailsOf(line),
  }));
  return linesOfVerdicts(await checkEntries(entries, buyer));
}

/** The enquiry's words open the conversation, and it leaves the desk's queue with an answer that names the quotation. */
export async function handOverEnquiry(enquiry: Enquiry, quotation: Quotation, buyer: Account): Promise<void> {
  const answers = enquiry.form?.answers.filter(({ value }) => value) ?? [];
  const said = answers.map(({ label, value }) => (label ? `${label}: ${value}` : value));
  await recordEvent(quotation, buyer, { kind: 'request', text: [enquiry.note, ...said].join('\n').trim() });

  const values = { code: quotationCode(quotation.id) };
  const answer = [enquiry.answer, formatMessage(buyer.language, TAKEN_OVER.body, values)].join('\n').trim();
  await db().update(enquiries).set({ answer }).where(eq(enquiries.id, enquiry.id));
  await notifyBuyer(buyer.id, TAKEN_OVER, values, quotation.id);
}
