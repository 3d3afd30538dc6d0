import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { getMessages } from '../../services/contract/people/messages';
import { getEnquiries } from '../../services/contract/staff/enquiries';
import * as desk from '../../services/contract/staff/quotations';
import { getDocument } from '../../services/contract/trade/documents';
import { getOwnEnquiries, sendEnquiry } from '../../services/contract/trade/enquiries';
import * as api from '../../services/contract/trade/quotations';
import { DAY } from '../../services/server/platform/durations';
import { skus } from '../../services/server/schema/catalogue/products';
import { accounts } from '../../services/server/schema/people/accounts';
import { removeUnsentAttachments } from '../../services/server/trade/quotations/attachments';
import { newCompany } from '../support/company';
import {
  accept,
  attach,
  customLine,
  everyLine,
  idsIn,
  quotingBy,
  read,
  refusal,
  toolsOf,
  withCustom,
} from '../support/quotations';
import { codeOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const quoting = quotingBy(staff);
const { change, mailTo, after } = toolsOf(mall);

describe('revisions', () => {
  test('show what changed, and an earlier one stays readable', async () => {
    const buyer = await trade.newBuyer();
    const [kept, dropped] = [await trade.newItem(), await trade.newItem()];
    const first = await quoting.quote(buyer, [kept, dropped], () => ({ deliveries: {} }));
    const { quotationId } = first;
    await quoting.send(quotationId, ({ lines }) => ({
      lines: [customLine(), { ...lines[0], number: 3, price: 95, leadTimeDays: 7 }],
      deliveries: { 1: { exWorks: false, freight: 20 } },
      note: 'Painted',
    }));
    expect((await read(buyer, first)).offer.changes).toMatchObject([
      { kind: 'added', subject: 'Base frame' },
      { kind: 'quantity', counts: { before: 1, after: 3 } },
      { kind: 'price', amounts: { before: 100, after: 95 } },
      { kind: 'leadTime', counts: { before: 0, after: 7 } },
      { kind: 'removed' },
      { kind: 'delivered' },
      { kind: 'freight', amounts: { after: 20 } },
      { kind: 'note' },
      { kind: 'total', amounts: { before: 200, after: 805 } },
    ]);
    expect((await buyer.call(api.getQuotation, { quotationId, revision: 1 })).offer).toEqual(first.offer);
    expect(await codeOf(buyer, api.getQuotation, { quotationId, revision: 3 })).toBe(Code.notFound);
    const sheet = await buyer.call(getDocument, { kind: 'quotation', id: first.offer.documentId });
    expect(sheet.notes[0]).toContain('Revision 2 has replaced this one');
    expect(await refusal(staff, desk.sendQuotation, await quoting.draft(quotationId))).toContain(
      'Nothing differs',
    );
  });

  test('stay hidden as drafts, and the second of two staff is stopped', async () => {
    const buyer = await trade.newBuyer();
    const quotation = await quoting.quote(buyer, [await trade.newItem()]);
    const { quotationId } = quotation;
    const mine = await quoting.draft(quotationId, withCustom({ name: 'Secret', price: 0 }));
    const theirs = await quoting.draft(quotationId, everyLine({ price: 1 }));
    await staff.call(desk.saveQuotationDraft, mine);
    expect(await read(buyer, quotation)).toEqual(quotation);
    expect(await idsIn(buyer, api.getQuotations, { search: 'Secret' })).toEqual([]);

    for (const call of [desk.saveQuotationDraft, desk.sendQuotation, desk.discardQuotationDraft]) {
      expect(await codeOf(staff, call, theirs)).toBe(Code.staleVersion);
    }
    const saved = await quoting.draft(quotationId);
    expect(saved).toEqual({ ...mine, version: mine.version + 1 });
    await staff.call(desk.discardQuotationDraft, saved);
    expect((await quoting.draft(quotationId)).lines).toHaveLength(1);
  });

  test('are not sent with a fault, which the preview names too', async () => {
    const buyer = await trade.newBuyer({ market: 'esc' });
    const allocations = [1, 2].map((pump) => ({ number: 2, pumpTag: `P-${pump}` }));
    const item = { ...(await trade.newItem({ stock: 5 })), number: 4, allocations };
    const quotationId = await quoting.request(buyer, [item]);
    const faults = [
      [everyLine({ price: 0 }), 'enter a price'],
      [everyLine({ price: 0.5 }), 'have 0 decimals'],
      [everyLine({ number: 6 }), 'only 5 in stock'],
      [everyLine({ number: 3 }), 'more units than the quantity'],
      [withCustom({ name: '' }), '#2: enter a name'],
      [withCustom({ shopId: 2, price: 0, isFree: true }), 'must be above 0'],
      [
        ({ lines }) => ({ lines: [...lines, { ...lines[0], id: 2, allocations: [], number: 1 }] }),
        'only one line',
      ],
      [() => ({ lines: [] }), 'at least one line'],
      [
        () => ({ receiveId: 0, deliveries: { 1: { exWorks: false, freight: 0 } } }),
        'choose a delivery address',
      ],
      [() => ({ receiveId: 1, deliveries: {} }), 'address'],
      [() => ({ validUntil: '2020-01-01 00:00:00' }), 'in the future'],
      [() => ({ validUntil: '2999-01-01 00:00:00' }), 'within 365 days'],
    ];
    const fresh = await quoting.draft(quotationId, () => ({ deliveries: {} }));
    for (const [edit, words] of faults) {
      const draft = { ...fresh, ...edit(fresh) };
      expect.soft(await refusal(staff, desk.sendQuotation, draft)).toContain(words);
      expect.soft((await staff.call(desk.previewQuotationDraft, draft)).problems[0]).toContain(words);
    }
    const noSuchDay = { ...fresh, validUntil: `${mall.clock.now().getFullYear() + 1}-02-30 12:00:00` };
    expect(await refusal(staff, desk.sendQuotation, noSuchDay)).toContain('validUntil');
    const huge = { ...fresh, ...everyLine({ price: 1e13 })(fresh) };
    expect(await codeOf(staff, desk.sendQuotation, huge)).toBe(Code.tooLarge);
    expect((await read(buyer, { quotationId })).state).toBe('requested');
  });

  test('start from the buyer’s price without campaigns, with the sales unit beside it', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await change(skus, eq(skus.id, item.skuId), { unit: 'metre', packSize: 5 });
    await trade.newCampaign(item, { kind: 'shopSeckill', price: 5000 });
    const draft = await quoting.draft(
      await quoting.request(buyer, [
        { ...item, number: 7 },
        { ...item, number: 1 },
      ]),
    );
    expect(draft.lines).toMatchObject([{ price: 100, number: 8, unit: 'metre' }]);
    expect((await staff.call(desk.previewQuotationDraft, draft)).parts).toMatchObject([
      { price: 50, packSize: 5 },
    ]);
    const found = await staff.call(desk.findQuotationParts, { ...draft, search: 'nor070760' });
    expect(found[0]).toMatchObject({ partNumber: 'NOR.0707-60' });
  });
});

describe('the ways in', () => {
  test('a request that is sent twice is one, and an empty or unapproved one is refused', async () => {
    const buyer = await trade.newBuyer();
    const duty = { flow: 280, head: 40.5, units: 'us' };
    const sent = { duty, note: 'Cyclone feed', attachmentIds: [await attach(buyer)] };
    const quotationId = await quoting.request(buyer, [], sent);
    expect(await quoting.request(buyer, [], sent)).toBe(quotationId);
    expect(await read(buyer, { quotationId })).toMatchObject({ duty, events: [{ text: 'Cyclone feed' }] });
    expect(await idsIn(staff, desk.getStaffQuotations, { tab: 'waiting' })).toContain(quotationId);

    const request = (caller, lines) => refusal(caller, api.requestQuotation, { lines });
    expect(await request(buyer, [])).toContain('Add a line');
    expect(await request(buyer, [{ number: 1 }])).toContain('Line 1 needs');
    expect(await request(buyer, [{ number: 1, skuId: 2 ** 30 }])).toContain(Code.notFound);
    expect(
      await request(
        buyer,
        Array.from({ length: 501 }, () => ({ number: 1, partNumber: 'A' })),
      ),
    ).toContain('500');
    expect(await request(await mall.as('pending@example.com'), [])).toContain(Code.notApproved);
    expect(await request((await newCompany(mall)).payables, [])).toContain(Code.forbidden);
  });

  test('one that staff start for a purchase order is hidden until it is sent', async () => {
    const buyer = await trade.newBuyer();
    const attachmentId = await attach(staff, 'order.pdf');
    const start = {
      buyerUserId: buyer.account.id,
      purchaseOrderNumber: 'PO-4500',
      pasted: 'NOR.0707-60\t2\nOLD-PART\t3',
      attachmentIds: [attachmentId],
    };
    const { quotationId } = await staff.call(desk.startQuotation, start);
    expect(await staff.call(desk.startQuotation, start)).toEqual({ quotationId });
    expect(await idsIn(buyer, api.getQuotations)).toEqual([]);
    expect(await codeOf(buyer, api.getQuotation, { quotationId })).toBe(Code.notFound);
    expect(await codeOf(buyer, api.getAttachment, { attachmentId })).toBe(Code.notFound);
    expect(mailTo(buyer)).toEqual([]);

    await quoting.send(quotationId, everyLine({ price: 10, leadTimeDays: 5 }));
    expect(await codeOf(buyer, api.getAttachment, { attachmentId })).toBe(Code.ok);
    expect(await accept(buyer, { quotationId, revision: 1 })).toMatchObject([
      {
        purchaseOrderNumber: 'PO-4500',
        skus: [
          { SKU: 'NOR.0707-60', number: 2 },
          { SKU: 'OLD-PART', number: 3 },
        ],
      },
    ]);

    const unreadable = { buyerUserId: buyer.account.id, pasted: 'NOR.0707-60\t2\nOLD-PART\t-1' };
    expect(await refusal(staff, desk.startQuotation, unreadable)).toContain('Row 2');
    const dropped = await staff.call(desk.startQuotation, { buyerUserId: buyer.account.id });
    await staff.call(desk.withdrawQuotation, { ...dropped, revision: 0, reason: 'Wrong buyer' });
    expect(await idsIn(buyer, api.getQuotations)).toEqual([quotationId]);
  });

  test('an enquiry becomes one, once, and only for its sender', async () => {
    const [buyer, other] = [await trade.newBuyer(), await trade.newBuyer()];
    const rows = [{ row: 1, partNumber: 'OLD-77', quantity: '6', description: 'Lantern ring' }];
    await buyer.call(sendEnquiry, { rows, note: 'For an old pump' });
    const { enquiryId } = (await buyer.call(getOwnEnquiries)).list[0];
    const start = (who, more = {}) => [
      desk.startQuotation,
      { enquiryId, buyerUserId: who.account.id, ...more },
    ];
    expect(await refusal(staff, ...start(other))).toContain('only for the buyer who sent it');

    const { quotationId } = await staff.call(...start(buyer));
    const quotation = await read(buyer, { quotationId });
    expect(quotation).toMatchObject({
      state: 'requested',
      requestedLines: [{ SKU: 'OLD-77', productName: 'Lantern ring', number: 6 }],
      events: [{ kind: 'start' }, { kind: 'request', text: 'For an old pump' }],
    });
    expect((await staff.call(getEnquiries)).list[0]).toMatchObject({
      quotationId,
      answer: expect.stringContaining(quotation.code),
    });
    expect(await refusal(staff, ...start(buyer, { purchaseOrderNumber: 'X' }))).toContain('already become');
  });
});

describe('the conversation', () => {
  test('mails each side, and waits in the desk’s queue until staff answer', async () => {
    const { requester, manager, payables } = await newCompany(mall);
    const { quotationId, code } = await quoting.quote(requester, [await trade.newItem()]);
    const waiting = async () =>
      (await idsIn(staff, desk.getStaffQuotations, { tab: 'waiting', search: code })).length;
    expect(mailTo(requester)).toMatchObject([{ subject: `Quotation ${code} is ready` }]);
    expect(await waiting()).toBe(0);

    const comment = { quotationId, text: 'In <b>rubber</b> {too}?', attachmentIds: [await attach(manager)] };
    await manager.call(api.commentOnQuotation, comment);
    await manager.call(api.commentOnQuotation, comment);
    expect(mailTo(staff).at(-1).text).toContain(
      'Test manager wrote:\nIn <b>rubber</b> {too}?\nAttachments: 1',
    );
    expect((await requester.call(getMessages)).list[0].noticeContent).not.toContain('<b>');
    expect(await waiting()).toBe(1);

    await change(accounts, eq(accounts.id, requester.account.id), { companyId: null });
    await staff.call(desk.answerQuotation, { quotationId, text: 'Yes' });
    expect([requester, manager, payables].map((member) => mailTo(member).length)).toEqual([2, 1, 0]);
    expect(await waiting()).toBe(0);
    expect(await codeOf(requester, api.getQuotation, { quotationId })).toBe(Code.notFound);
    expect((await read(payables, { quotationId })).events.map(({ kind }) => kind)).toEqual([
      'comment',
      'comment',
      'send',
      'request',
    ]);
    for (const call of [api.commentOnQuotation, api.acceptQuotation, api.declineQuotation]) {
      expect(await codeOf(payables, call, { quotationId, revision: 1, text: 'x' })).toBe(Code.forbidden);
    }
    expect(await codeOf(manager, api.commentOnQuotation, { quotationId, text: ' ' })).toBe(
      Code.parameterMissing,
    );
  });

  test('keeps attachments private and unchanged', async () => {
    const [buyer, other] = [await trade.newBuyer(), await trade.newBuyer()];
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    const [attachmentId, unsent] = [await attach(buyer, '图纸 1.DWG', bytes), await attach(buyer)];
    const readers = async (id) =>
      Promise.all([buyer, staff, other].map((who) => codeOf(who, api.getAttachment, { attachmentId: id })));
    expect(await readers(attachmentId)).toEqual([Code.ok, Code.notFound, Code.notFound]);

    const stolen = { lines: [], attachmentIds: [attachmentId] };
    expect(await refusal(other, api.requestQuotation, stolen)).toContain('no longer there');
    await quoting.request(buyer, [], { attachmentIds: [attachmentId] });
    expect(await readers(attachmentId)).toEqual([Code.ok, Code.ok, Code.notFound]);
    expect(await staff.call(api.getAttachment, { attachmentId })).toEqual({
      name: '图纸 1.DWG',
      base64: Buffer.from(bytes).toString('base64'),
    });
    const editor = await mall.newBuyer({ role: 'staff', staffRoles: ['content'] });
    expect(await codeOf(editor, api.getAttachment, { attachmentId })).toBe(Code.notFound);

    const upload = (name, content) =>
      refusal(buyer, api.uploadAttachment, { file: new File([content], name) });
    expect(await upload('setup.exe', 'MZ')).toContain('cannot be attached');
    expect(await upload('a\u202Eexe.pdf', 'MZ')).toContain('control character');
    expect(await upload('empty.pdf', '')).toContain(Code.emptyFile);
    expect(await upload('big.pdf', new Uint8Array(10 * 2 ** 20 + 1))).toContain(Code.tooLarge);

    await after(8 * DAY, () => mall.run(removeUnsentAttachments.run));
    expect([(await readers(unsent))[0], (await readers(attachmentId))[0]]).toEqual([Code.notFound, Code.ok]);
  });
});

test('the demo has quotations that wait for each side', async () => {
  const planner = await mall.as('planner@example.com');
  const { list } = await planner.call(api.getQuotations);
  expect(list.map(({ state }) => state)).toEqual(['requested', 'quoted']);
  expect(await read(planner, list[1])).toMatchObject({ revision: 2, obstacles: [] });
});
