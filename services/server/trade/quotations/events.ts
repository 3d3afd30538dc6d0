// Every step and comment is recorded here, and the people who should know of it are told.
import { and, desc, eq, inArray, not, or } from 'drizzle-orm';
import { NoticeJump } from '../../../contract/people/notice-kinds';
import { quotationPath, staffQuotationPath } from '../../../contract/trade/quotation-paths';
import { isUnsent } from '../../../contract/trade/quotation-states';
import type { QuotationEvent } from '../../../contract/trade/quotations';
import { db, now } from '../../platform/context';
import { announce } from '../../platform/events';
import { formatMessage, type MessageValues } from '../../platform/messages';
import { insertRow } from '../../platform/queries/insert-row';
import { sendMail } from '../../platform/queue/mail-queue';
import { storefrontLink } from '../../platform/storefront-link';
import { accounts, type Account } from '../../schema/people/accounts';
import { quotationEvents, type Quotation } from '../../schema/trade/quotations';
import { isStaff, staffMay } from '../../people/accounts/viewer';
import { contactFor } from '../../people/companies/contact';
import { notifyBuyer } from '../../people/inbox/notify-buyer';
import { attachTo } from './attachments';
import { quotationCode } from '../orders/codes';

type Kind = QuotationEvent['kind'];
type News = Record<'title' | 'body', string>;

/** A new request sends no news, because nobody has taken part in it yet. It appears in the desk's queue. */
const NEWS: Partial<Record<Kind, News>> = {
  comment: { title: 'quotation.news.comment.title', body: 'quotation.news.comment.body' },
  send: { title: 'quotation.news.send.title', body: 'quotation.news.send.body' },
  withdraw: { title: 'quotation.news.withdraw.title', body: 'quotation.news.withdraw.body' },
  accept: { title: 'quotation.news.accept.title', body: 'quotation.news.accept.body' },
  decline: { title: 'quotation.news.decline.title', body: 'quotation.news.decline.body' },
};

const ANNOUNCED = {
  request: 'quotation.requested',
  start: undefined,
  comment: 'quotation.commented',
  send: 'quotation.sent',
  withdraw: 'quotation.withdrawn',
  accept: 'quotation.accepted',
  decline: 'quotation.declined',
} as const satisfies Record<Kind, string | undefined>;

/** Returns the members who asked for it or took part in it, or the company's contact if they have all left. */
async function buyersToTell({ id, accountId, companyId }: Quotation): Promise<number[]> {
  if (companyId === null) return [accountId];
  const authors = db()
    .select({ id: quotationEvents.accountId })
    .from(quotationEvents)
    .where(eq(quotationEvents.quotationId, id));
  const tookPart = or(eq(accounts.id, accountId), inArray(accounts.id, authors));
  const involved = await db()
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.companyId, companyId), not(accounts.disabled), tookPart));
  if (involved.length > 0) return involved.map((member) => member.id);
  const contact = await contactFor({ accountId, companyId });
  return contact ? [contact] : [];
}

/** Mails the staff member who last dealt with the quotation. The others have the desk's queue and its alerts. */
async function tellStaff(quotation: Quotation, news: News, values: MessageValues): Promise<void> {
  const [last] = await db()
    .select({ member: accounts })
    .from(quotationEvents)
    .innerJoin(accounts, eq(accounts.id, quotationEvents.accountId))
    .where(and(eq(quotationEvents.quotationId, quotation.id), eq(quotationEvents.byStaff, true)))
    .orderBy(desc(quotationEvents.id))
    .limit(1);
  if (!last || last.member.disabled || !staffMay(last.member, 'orders:read')) return;
  const { email, language } = last.member;
  const body = formatMessage(language, news.body, values).trim();
  await sendMail({
    to: email,
    subject: formatMessage(language, news.title, values),
    text: `${body}\n\n${storefrontLink(staffQuotationPath(quotation.id))}`,
  });
}

interface NewEvent {
  kind: Kind;
  text?: string | undefined;
  attachmentIds?: number[] | undefined;
  /** What its message needs beside the code, the revision, the author's name and the text. */
  values?: MessageValues;
}

/** Pass the locked quotation as it is after the step. */
export async function recordEvent(quotation: Quotation, author: Account, event: NewEvent): Promise<void> {
  const { id: quotationId, revision } = quotation;
  const { kind, text = '', attachmentIds = [] } = event;
  const byStaff = isStaff(author);
  const row = { quotationId, accountId: author.id, byStaff, kind, revision, text, createdAt: now() };
  await attachTo(await insertRow(quotationEvents, row), attachmentIds);
  if (isUnsent(quotation.state)) return;

  const code = quotationCode(quotationId);
  const type = ANNOUNCED[kind];
  if (type) await announce({ type, data: { quotationId, quotationCode: code, revision, byStaff } });

  const news = NEWS[kind];
  if (!news) return;
  const name = author.name || (byStaff ? '' : author.email);
  const values = {
    code,
    revision,
    name,
    byStaff: String(byStaff),
    text,
    files: attachmentIds.length,
    ...event.values,
  };
  if (!byStaff) await tellStaff(quotation, news, values);
  const notification = { ...news, mail: true, jump: NoticeJump.quotation, path: quotationPath };
  for (const buyerId of await buyersToTell(quotation)) {
    if (buyerId !== author.id) await notifyBuyer(buyerId, notification, values, quotationId);
  }
}
