import { desc, eq } from 'drizzle-orm';
import { Code } from '../../contract/codes';
import { toWireDate } from '../../contract/dates';
import { sendEnquiry } from '../../contract/enquiries';
import { answerEnquiry, getEnquiries, type Enquiry } from '../../contract/staff-enquiries';
import { isForEnquiry } from '../../contract/quick-order';
import { countTry } from '../accounts/rate-limits';
import { accounts } from '../accounts/tables';
import { db, now } from '../context';
import { pageWindow } from '../database/queries';
import { DAY } from '../durations';
import { found, Refusal } from '../http/refusal';
import { route } from '../http/route';
import { tellBuyer } from '../inbox/tell-buyer';
import { WHOLE_LIST } from '../quick-order/routes';
import { judgeEntries } from '../quick-order/verdicts';
import { staffAction } from '../staff/staff-action';
import { enquiries } from './tables';

/** Anyone who registers can send one. */
const ENQUIRIES_PER_DAY = 20;
const PARTS_NAMED = 5;

const ANSWERED = { title: 'enquiry.answered.title', body: 'enquiry.answered.body', mail: true };

function firstParts(lines: Enquiry['lines']): string {
  const named = lines.slice(0, PARTS_NAMED).map(({ partNumber }) => partNumber);
  return named.join(', ') + (lines.length > PARTS_NAMED ? '…' : '');
}

export const enquiryRoutes = [
  route(
    sendEnquiry,
    async ({ params: { rows, note }, viewer }) => {
      const asked = (await judgeEntries(rows, viewer)).filter(isForEnquiry);
      if (asked.length === 0) throw new Refusal(Code.parameterInvalid, 'enquiry.nothingToAsk');
      const accountId = viewer.account.id;
      await countTry([{ key: `enquiry:${accountId}`, max: ENQUIRIES_PER_DAY, windowMs: DAY }]);
      const lines = asked.map(({ partNumber, number, status }) => ({ partNumber, number, status }));
      await db().insert(enquiries).values({ accountId, note, lines, createdAt: now() });
      return { taken: asked.map(({ row }) => row) };
    },
    WHOLE_LIST,
  ),

  route(getEnquiries, async ({ params }) => {
    const wanted = params.unanswered ? eq(enquiries.answer, '') : undefined;
    const { limit, offset } = pageWindow(params);
    const { name, email, phone, workUnit } = accounts;
    const rows = await db()
      .select({ enquiry: enquiries, name, email, phone, workUnit })
      .from(enquiries)
      .innerJoin(accounts, eq(accounts.id, enquiries.accountId))
      .where(wanted)
      .orderBy(desc(enquiries.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(enquiries, wanted),
      list: rows.map(({ enquiry, ...buyer }) => ({
        ...enquiry,
        ...buyer,
        enquiryId: enquiry.id,
        createTime: toWireDate(enquiry.createdAt),
      })),
    };
  }),

  staffAction(answerEnquiry, async ({ params: { enquiryId, answer } }) => {
    const [row] = await db().select().from(enquiries).where(eq(enquiries.id, enquiryId)).for('update');
    const enquiry = found(row);
    if (enquiry.answer) throw new Refusal(Code.parameterInvalid, 'enquiry.answeredAlready');
    await db().update(enquiries).set({ answer }).where(eq(enquiries.id, enquiryId));
    await tellBuyer(enquiry.accountId, ANSWERED, { parts: firstParts(enquiry.lines), answer });
  }),
];
