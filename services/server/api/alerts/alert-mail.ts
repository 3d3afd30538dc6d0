// What an alert says: enough to judge how urgent the work is, and a link to it at the desk.
import { and, desc, eq, not } from 'drizzle-orm';
import { translate, type Language } from '../../../../i18n/languages';
import type { AlertQueue } from '../../../contract/staff/alerts';
import { existingMarket } from '../../people/markets/markets';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Mail } from '../../platform/mailer';
import { formatMessage } from '../../platform/messages';
import { truncate } from '../../platform/shorten-text';
import { storefrontLink } from '../../platform/storefront-link';
import { products } from '../../schema/catalogue/products';
import { questions } from '../../schema/content/questions';
import { accounts } from '../../schema/people/accounts';
import { claims } from '../../schema/trade/after-sale';
import { enquiries } from '../../schema/trade/enquiries';
import { invoices } from '../../schema/trade/invoices';
import { reasonOf } from '../../trade/after-sale/reasons';
import { balanceOf } from '../../trade/credit/balance';
import { formatAmount, payableOf } from '../../trade/orders/amounts';
import { findOrder, linesOf } from '../../trade/orders/find';
import { findCompany } from '../../people/companies/find-company';
import { quotationEvents } from '../../schema/trade/quotations';
import type { OrderLine } from '../../schema/trade/orders';
import { findQuotation } from '../../trade/quotations/find';
import { staffQuotationPath } from '../../../contract/trade/quotation-paths';
import { quotationCode } from '../../trade/orders/codes';

const MAX_LINES = 20;
const MAX_SUBJECT_LENGTH = 150;

interface Alert {
  /** What follows the queue's name in the subject. */
  about: string[];
  paragraphs: string[];
  /** Where the record is at the desk. */
  path: string;
}

/** Returns undefined if the record is gone, or needs no more work. */
type Describe = (recordId: number, language: Language) => Promise<Alert | undefined>;

const deskPath = (section: string, search?: string) =>
  `/staff/${section}${search ? `?search=${encodeURIComponent(search)}` : ''}`;

const joined = (parts: string[], separator = ' · ') => parts.filter(Boolean).join(separator);
const firstOf = (lines: string[]) =>
  joined([...lines.slice(0, MAX_LINES), lines.length > MAX_LINES ? '…' : ''], '\n');

/** The record's company, or else the one that the buyer named, and how to reach the buyer. */
async function buyerOf({ accountId, companyId }: { accountId: number | null; companyId?: number | null }) {
  const [account] = await db()
    .select()
    .from(accounts)
    .where(eq(accounts.id, accountId ?? 0));
  if (!account) return { company: '', contact: '', email: '' };
  const { name, email, phone, workUnit } = account;
  const company = companyId ? (await findCompany(companyId)).name : workUnit;
  return { company: company || name, contact: joined([company, name, email, phone]), email };
}

async function amountIn(marketId: number, minor: number): Promise<string> {
  return formatAmount(minor, await existingMarket(marketId));
}

const listOf = (lines: Pick<OrderLine, 'quantity' | 'partNumber' | 'name'>[], language: Language) =>
  firstOf(
    lines.map(
      ({ quantity, partNumber, name }) => `${quantity} × ${joined([partNumber, translate(name, language)])}`,
    ),
  );

const describeOrder: Describe = async (orderId, language) => {
  const order = await findOrder(orderId);
  const { company, contact } = await buyerOf(order);
  const lines = listOf(await linesOf([order]), language);
  return {
    about: [await amountIn(order.marketId, payableOf(order)), company, order.code],
    paragraphs: [contact, joined([order.code, order.purchaseOrderNumber]), lines, order.remark],
    path: deskPath('orders', order.code),
  };
};

const describeClaim: Describe = async (claimId, language) => {
  const claim = found((await db().select().from(claims).where(eq(claims.id, claimId)))[0]);
  const order = await findOrder(claim.orderId);
  const { company, contact } = await buyerOf(order);
  return {
    about: [await amountIn(order.marketId, claim.amount), company, claim.code],
    paragraphs: [contact, translate(reasonOf(claim), language), claim.history[0]?.note ?? ''],
    path: deskPath('after-sales', claim.code),
  };
};

const describeInvoice: Describe = async (invoiceId) => {
  const invoice = found((await db().select().from(invoices).where(eq(invoices.id, invoiceId)))[0]);
  if (balanceOf(invoice) === 0) return undefined;
  const order = await findOrder(invoice.orderId);
  const { company, contact } = await buyerOf(order);
  return {
    about: [await amountIn(order.marketId, balanceOf(invoice)), company, invoice.number],
    paragraphs: [contact, joined([order.code, order.purchaseOrderNumber])],
    path: deskPath('invoices', invoice.number),
  };
};

const describeQuotation: Describe = async (quotationId, language) => {
  const quotation = await findQuotation(quotationId);
  const { company, contact } = await buyerOf(quotation);
  const [latest] = await db()
    .select()
    .from(quotationEvents)
    .where(and(eq(quotationEvents.quotationId, quotationId), not(quotationEvents.byStaff)))
    .orderBy(desc(quotationEvents.id))
    .limit(1);
  return {
    about: [company, quotationCode(quotationId)],
    paragraphs: [contact, latest?.text ?? '', listOf(quotation.requested, language)],
    path: staffQuotationPath(quotationId),
  };
};

const describeEnquiry: Describe = async (enquiryId) => {
  const [enquiry] = await db().select().from(enquiries).where(eq(enquiries.id, enquiryId));
  if (!enquiry) return undefined;
  const { form, note, lines } = enquiry;
  const { company, contact } = await buyerOf(enquiry);
  const answers = (form?.answers ?? []).flatMap(({ kind, label, value }) =>
    value ? `${label || kind}: ${value}` : [],
  );
  const wanted = lines.map(
    ({ number, partNumber, description = '' }) => `${number} × ${joined([partNumber, description])}`,
  );
  return {
    about: [form?.title ?? '', form?.page ?? '', company],
    paragraphs: [contact, answers.join('\n'), firstOf(wanted), note],
    path: deskPath('enquiries'),
  };
};

const describeQuestion: Describe = async (questionId, language) => {
  const [row] = await db()
    .select({ question: questions, productName: products.name })
    .from(questions)
    .innerJoin(products, eq(products.id, questions.productId))
    .where(eq(questions.id, questionId));
  if (!row) return undefined;
  const { contact } = await buyerOf(row.question);
  return {
    about: [translate(row.productName, language)],
    paragraphs: [contact, row.question.text],
    path: deskPath('questions'),
  };
};

const describeBuyer: Describe = async (accountId) => {
  const { company, contact, email } = await buyerOf({ accountId });
  return { about: [company], paragraphs: [contact], path: deskPath('buyers', email) };
};

const ALERTS: Record<AlertQueue, [title: string, Describe]> = {
  orders: ['alert.orders', describeOrder],
  receipts: ['alert.receipts', describeOrder],
  toShip: ['alert.toShip', describeOrder],
  refunds: ['alert.refunds', describeOrder],
  overdue: ['alert.overdue', describeInvoice],
  claims: ['alert.claims', describeClaim],
  quotations: ['alert.quotations', describeQuotation],
  enquiries: ['alert.enquiries', describeEnquiry],
  questions: ['alert.questions', describeQuestion],
  buyers: ['alert.buyers', describeBuyer],
};

export async function alertMail(
  queue: AlertQueue,
  recordId: number,
  language: Language,
): Promise<Omit<Mail, 'to'> | undefined> {
  const [title, describe] = ALERTS[queue];
  const alert = await describe(recordId, language);
  if (!alert) return undefined;
  const { about, paragraphs, path } = alert;
  const subject = joined([formatMessage(language, title), ...about]);
  const link = storefrontLink(path);
  return {
    subject: truncate(subject, MAX_SUBJECT_LENGTH),
    // The mall's own link comes first, so that nothing that a visitor typed can pass for it.
    text: joined([formatMessage(language, 'alert.open', { link }), ...paragraphs], '\n\n'),
  };
}
