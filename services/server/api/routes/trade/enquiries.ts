import { and, desc, eq, isNull } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import { toWireDate } from '../../../../contract/dates';
import { answerEnquiry, getEnquiries } from '../../../../contract/staff/enquiries';
import { NoticeJump } from '../../../../contract/people/notice-kinds';
import { getOwnEnquiries, nameOfLine, sendEnquiry } from '../../../../contract/trade/enquiries';
import { detailsOfVerdict, isForEnquiry } from '../../../../contract/trade/quick-order';
import { db, now, transaction } from '../../../platform/context';
import { DAY } from '../../../platform/durations';
import { found, Refusal } from '../../../platform/errors/refusal';
import { pageWindow } from '../../../platform/queries/paging';
import { accounts } from '../../../schema/people/accounts';
import { enquiries, type StoredLine } from '../../../schema/trade/enquiries';
import { quotations } from '../../../schema/trade/quotations';
import { lockAccount } from '../../../people/accounts/lock-account';
import { countAttempt } from '../../../people/accounts/rate-limits';
import type { Viewer } from '../../../people/accounts/viewer';
import { notifyBuyer } from '../../../people/inbox/notify-buyer';
import { mailAnswer, senderOf } from '../../../trade/enquiries/form-enquiries';
import { labelDetails } from '../../../trade/quick-order/details';
import { checkEntries } from '../../../trade/quick-order/verdicts';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { LIST_BODY_LIMIT } from './quick-order';
import { announce } from '../../../platform/events';
import { insertRow } from '../../../platform/queries/insert-row';

/** Enquiries are limited, because anyone who registers can send one. */
const ENQUIRIES_PER_DAY = 20;
const MAX_PARTS_IN_SUMMARY = 5;

const ANSWERED = {
  title: 'enquiry.answered.title',
  body: 'enquiry.answered.body',
  mail: true,
  jump: NoticeJump.enquiry,
};

const CONTACT_COLUMNS = {
  name: accounts.name,
  email: accounts.email,
  phone: accounts.phone,
  workUnit: accounts.workUnit,
};

function summariseParts(lines: StoredLine[]): string {
  const named = lines.slice(0, MAX_PARTS_IN_SUMMARY).map(nameOfLine);
  return named.join(', ') + (lines.length > MAX_PARTS_IN_SUMMARY ? '…' : '');
}

const presentEnquiry = (enquiry: typeof enquiries.$inferSelect, { formatMessage }: Viewer) => ({
  ...enquiry,
  lines: enquiry.lines.map((line) => ({
    ...line,
    description: [line.description, ...labelDetails(line, formatMessage)].filter(Boolean).join(' · '),
  })),
  enquiryId: enquiry.id,
  createTime: toWireDate(enquiry.createdAt),
});

/** Saves an enquiry unless the same one is still unanswered. Call it in a transaction. */
async function addUnlessDuplicate(accountId: number, note: string, lines: StoredLine[]): Promise<void> {
  await lockAccount(accountId);
  const isSame = and(
    eq(enquiries.accountId, accountId),
    eq(enquiries.note, note),
    eq(enquiries.lines, lines),
  );
  if ((await db().$count(enquiries, and(isSame, eq(enquiries.answer, '')))) > 0) return;
  await countAttempt([{ key: `enquiry:${accountId}`, max: ENQUIRIES_PER_DAY, windowMs: DAY }]);
  const { id } = await insertRow(enquiries, { accountId, note, lines, createdAt: now() });
  await announce({ type: 'enquiry.created', data: { enquiryId: id } });
}

export const enquiryRoutes = [
  route(
    sendEnquiry,
    async ({ params: { rows, note = '' }, viewer }) => {
      const asked = (await checkEntries(rows, viewer)).filter(isForEnquiry);
      if (asked.length === 0) throw new Refusal(Code.parameterInvalid, 'enquiry.nothingToAsk');
      const lines = asked.map(({ partNumber, description = '', number, status, ...verdict }) => ({
        partNumber,
        description,
        number,
        status,
        ...detailsOfVerdict(verdict),
      }));
      await transaction(() => addUnlessDuplicate(viewer.account.id, note, lines));
      return { taken: asked.map(({ row }) => row) };
    },
    LIST_BODY_LIMIT,
  ),

  route(getOwnEnquiries, async ({ params, viewer }) => {
    const wanted = and(
      eq(enquiries.accountId, viewer.account.id),
      isNull(enquiries.form),
      params.enquiryId ? eq(enquiries.id, params.enquiryId) : undefined,
    );
    const { limit, offset } = pageWindow(params);
    const rows = await db()
      .select()
      .from(enquiries)
      .where(wanted)
      .orderBy(desc(enquiries.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(enquiries, wanted),
      list: rows.map((row) => presentEnquiry(row, viewer)),
    };
  }),

  route(getEnquiries, async ({ params, viewer }) => {
    const wanted = params.unanswered ? eq(enquiries.answer, '') : undefined;
    const { limit, offset } = pageWindow(params);
    const rows = await db()
      .select({ enquiry: enquiries, buyer: CONTACT_COLUMNS, quotationId: quotations.id })
      .from(enquiries)
      .leftJoin(accounts, eq(accounts.id, enquiries.accountId))
      .leftJoin(quotations, eq(quotations.enquiryId, enquiries.id))
      .where(wanted)
      .orderBy(desc(enquiries.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(enquiries, wanted),
      list: rows.map(({ enquiry, buyer, quotationId }) => ({
        buyerUserId: enquiry.accountId,
        quotationId,
        ...presentEnquiry(enquiry, viewer),
        ...senderOf(enquiry.form, buyer),
        form: enquiry.form ?? {},
      })),
    };
  }),

  staffAction(answerEnquiry, async ({ params: { enquiryId, answer } }) => {
    const [row] = await db().select().from(enquiries).where(eq(enquiries.id, enquiryId)).for('update');
    const enquiry = found(row);
    if (enquiry.answer) throw new Refusal(Code.parameterInvalid, 'enquiry.answeredAlready');
    await db().update(enquiries).set({ answer }).where(eq(enquiries.id, enquiryId));
    const { accountId, form, lines } = enquiry;
    if (form) {
      const [buyer] = accountId
        ? await db().select(CONTACT_COLUMNS).from(accounts).where(eq(accounts.id, accountId))
        : [];
      await mailAnswer(form, senderOf(form, buyer).email, answer);
    } else if (accountId) {
      await notifyBuyer(accountId, ANSWERED, { parts: summariseParts(lines), answer }, enquiryId);
    }
  }),
];
