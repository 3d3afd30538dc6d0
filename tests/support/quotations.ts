import { Code } from '../../services/contract/codes';
import * as desk from '../../services/contract/staff/quotations';
import { getOrder } from '../../services/contract/trade/orders';
import {
  acceptQuotation,
  getQuotation,
  requestQuotation,
  uploadAttachment,
} from '../../services/contract/trade/quotations';
import { db } from '../../services/server/platform/context';
import type { TestCaller } from './caller';
import type { TestMall } from './mall';

/** A line of a draft that is not in the catalogue. */
export const customLine = (fields = {}) => ({
  ...desk.BLANK_CUSTOM_LINE,
  id: 900,
  shopId: 1,
  name: 'Base frame',
  price: 500,
  leadTimeDays: 20,
  ...fields,
});

/** Gives every line of a draft these fields. */
export const everyLine = (fields) => (draft) => ({
  lines: draft.lines.map((line) => ({ ...line, ...fields })),
});

export function quotingBy(staff: TestCaller) {
  const quoting = {
    request: async (buyer: TestCaller, items, more = {}) =>
      (await buyer.call(requestQuotation, { lines: items.map((item) => ({ number: 1, ...item })), ...more }))
        .quotationId,

    /** The draft that the editor opens with, and the fields that `edit` gives. */
    async draft(quotationId: number, edit = (_draft) => ({})) {
      const { draft } = await staff.call(desk.getQuotationDraft, { quotationId });
      return { ...draft, ...edit(draft) };
    },

    send: async (quotationId: number, edit?) =>
      staff.call(desk.sendQuotation, await quoting.draft(quotationId, edit)),

    /** Requests the items, sends the first revision, and returns the quotation as its buyer reads it. */
    async quote(buyer: TestCaller, items, edit?) {
      const quotationId = await quoting.request(buyer, items);
      await quoting.send(quotationId, edit);
      return buyer.call(getQuotation, { quotationId });
    },
  };
  return quoting;
}

export const withCustom = (fields) => (draft) => ({ lines: [...draft.lines, customLine(fields)] });

export const read = (buyer: TestCaller, { quotationId }) => buyer.call(getQuotation, { quotationId });

export const idsIn = async (caller: TestCaller, endpoint, params = {}) =>
  (await caller.call(endpoint, params)).list.map(({ quotationId }) => quotationId);

/** The reply's code and message, as one text. */
export async function refusal(caller: TestCaller, ...call: Parameters<TestCaller['attempt']>) {
  const { code, message } = await caller.attempt(...call);
  return `${code} ${message}`;
}

export const attach = async (caller: TestCaller, name = 'drawing.dwg', content: BlobPart = 'AC1032') =>
  (await caller.call(uploadAttachment, { file: new File([content], name) })).attachmentId;

/** Returns the orders that it makes. */
export async function accept(buyer: TestCaller, { quotationId, revision }, more = {}) {
  await buyer.call(acceptQuotation, { quotationId, revision, ...more });
  const { orders } = await read(buyer, { quotationId });
  return Promise.all(orders.map(({ orderId }) => buyer.call(getOrder, { orderId })));
}

export const toolsOf = (mall: TestMall) => ({
  change: (table, where, values) => mall.run(() => db().update(table).set(values).where(where)),
  mailTo: ({ account }) => mall.sentMail.filter(({ to }) => to === account.email),
  /** Runs `work` that much later, and then puts the clock back, so that tokens stay valid for other tests. */
  after: async (milliseconds: number, work: () => Promise<unknown>) => {
    mall.clock.advance(milliseconds);
    await work().finally(() => mall.clock.advance(-milliseconds));
  },
});

/** Gives the owner a sent quotation that holds `secret`, and returns what a stranger may try on it. */
export async function quotationProbes(staff: TestCaller, owner: TestCaller, secret: string) {
  const quoting = quotingBy(staff);
  const attachmentId = await attach(owner, `${secret}.dwg`, secret);
  const quotationId = await quoting.request(owner, [{ description: secret }], {
    attachmentIds: [attachmentId],
  });
  await quoting.send(quotationId, everyLine({ price: 10 }));
  const hidden = [{ params: { quotationId, revision: 1, text: 'x', attachmentId }, code: Code.notFound }];
  return {
    document: { kind: 'quotation', id: (await read(owner, { quotationId })).offer.documentId },
    probes: {
      '/quotation/getAll': [{ params: {}, code: Code.ok, isEmpty: true }],
      '/quotation/getById': hidden,
      '/quotation/comment': hidden,
      '/quotation/accept': hidden,
      '/approval/requestQuotation': hidden,
      '/quotation/decline': hidden,
      '/quotation/getAttachment': hidden,
      '/quotation/attach': [{ params: { file: new File(['x'], 'a.txt') }, code: Code.ok }],
      '/quotation/request': [
        { params: { lines: [], attachmentIds: [attachmentId] }, code: Code.parameterInvalid },
      ],
    },
  };
}
