import { eq } from 'drizzle-orm';
import { LANGUAGES } from '../../i18n/languages';
import messages from '../../i18n/messages/browsing/list-export.json';
import { listCsv } from '../../screens/buying/quick-order/list-csv';
import { importCatalogue } from '../../services/contract/staff/catalogue-files';
import { WITH_PROGRESS } from '../../services/contract/endpoint';
import { Code } from '../../services/contract/codes';
import { sendEnquiry } from '../../services/contract/trade/enquiries';
import { answerEnquiry, getEnquiries } from '../../services/contract/staff/enquiries';
import { addRows, checkRows, LIST_LIMITS, parseList } from '../../services/contract/trade/quick-order';
import { db } from '../../services/server/platform/context';
import { products } from '../../services/server/schema/catalogue/products';
import type { TestCaller } from '../support/caller';
import { addCampaign } from '../support/catalogue';
import { startMall, type TestMall } from '../support/mall';
import { csvOf, encoded, fileOf, workbookOf } from '../support/spreadsheets';
import { cartLines } from '../support/trade';

let mall: TestMall;
let staff: TestCaller;
let buyer: TestCaller;

const LONG_NUMBER = 'NOR.BA-150E.0707-60-HT2X';

const CATALOGUE = `Part number,Product code,Name,Shop,Category,Stock,Price (USD),Lead time,Replaces
NOR.0707-60,,"6"" impeller",Works,Spares,2000,100,,NOR.0707-55
6/4D-AH,,Pump,Works,Spares,5,900,,
${LONG_NUMBER},,Bearing assembly,Works,Spares,0,50,30,
00451,,Seal,Works,Spares,50,2,,
=A1,,=SUM(A1:A9),Works,Spares,50,3,,
K-7,K-7 of Works,Key,Works,Spares,50,4,,
K-7,K-7 of Foundry,Key,Foundry,Spares,50,5,,
GONE-1,,Gland,Works,Spares,50,6,,
ABROAD-1,,Gasket,Works,Spares,50,,,
`;

beforeAll(async () => {
  mall = await startMall({ demo: false });
  staff = await mall.newBuyer({ role: 'staff' });
  buyer = await mall.newBuyer();
  await staff.call(importCatalogue, { file: fileOf(CATALOGUE) });
  await mall.run(() => db().update(products).set({ onSale: false }).where(eq(products.code, 'GONE-1')));
});
afterAll(() => mall.close());

const parse = (content: BlobPart, caller = buyer) => caller.call(parseList, { file: fileOf(content) });
const linesIn = async (content: BlobPart) =>
  (await parse(content)).rows.map(({ SKU, number, status }) => [SKU, number, status]);

const ROWS = [
  ['NOR.0707-60', 10],
  ['6/4D-AH', 2],
];
const LINES = ROWS.map((row) => [...row, 'ok']);
const headed = (...header: string[]) => [header, ...ROWS];
const list = headed('Part number', 'Quantity');

describe('one list gives the same lines', () => {
  test.each<[string, BlobPart]>([
    ['LF', csvOf(list)],
    ['CRLF and semicolons', csvOf(list, ';', '\r\n')],
    ['CR and tabs', csvOf(list, '\t', '\r')],
    ['full-width commas', csvOf(list, '，')],
    ['a BOM', `\uFEFF${csvOf(list)}`],
    ['UTF-16', Buffer.from(`\uFEFF${csvOf(list, '\t')}`, 'utf16le')],
    ['GBK', encoded(csvOf(headed('件号', '数量（个）'), '，'), 'gbk')],
    ['Windows-1251', encoded(csvOf(headed('Артикул', 'Кол-во, шт.'), ';'), 'windows-1251')],
    ['French in Windows-1252', encoded(csvOf(headed('Réf.', 'Qté'), ';'), 'windows-1252')],
    ['no header', csvOf(ROWS)],
    ['no header and swapped columns', csvOf(ROWS.map((row) => row.toReversed()))],
    ['swapped columns', csvOf(list.map((row) => row.toReversed()))],
    ['columns under each other’s headings', csvOf(headed('Quantity', 'Part number'))],
    ['a title', `Shutdown spares\n\n${csvOf(list)}`],
    ['a header below its first row', csvOf([ROWS[0], list[0], ROWS[1]])],
    ['units', 'NOR.0707-60;10 pcs\n6/4D-AH;2,00 шт'],
    ['its own numbering, and descriptions', '1,Impeller,NOR.0707-60,10\n2,Pump,6/4D-AH,2'],
    ['item numbers and prices', 'Item no,P/N,Price,Need\n10,NOR.0707-60,100,10\n20,6/4D-AH,900,2'],
    ['lines of an email', 'NOR.0707-60 x 10\n2 x 6/4D-AH'],
    ['numbered lines', '1. NOR.0707-60 - 10\n2) 2 pcs 6/4D-AH'],
    ['a comma in only some lines', 'NOR.0707-60, 10\n6/4D-AH x 2'],
    ['a separator after each row', 'Part number,Quantity\nNOR.0707-60,10,\n6/4D-AH,2,'],
    ['spaces between its columns', 'NOR 0707 60   10 pcs\n6/4D-AH 2'],
  ])('with %s', async (_, content) => expect(await linesIn(content)).toEqual(LINES));

  test('as a workbook', async () => expect(await linesIn(await workbookOf(list))).toEqual(LINES));
});

test('every row gets a verdict that names its cause', async () => {
  const cases = [
    ['00451,1', 'ok', ''],
    ['NOR.0707-55,3', 'superseded', 'Replaced by NOR.0707-60'],
    ['nor070760,4', 'ok', 'Read as NOR.0707-60 · Listed more than once: 7 in all'],
    ['451,2', 'ok', 'Read as 00451'],
    ['XYZ-1,1', 'unknown', 'No part has this number'],
    ['GONE-1,1', 'unknown', 'no longer on sale'],
    ['ABROAD-1,1', 'unknown', 'not sold in your market'],
    ['K-7,1', 'ambiguous', '2 parts have this number'],
    ['6/4D-AH,3', 'short', '6 in all · Available: 5'],
    ['6/4D-AH,3', 'short', '6 in all · Available: 5'],
    ['NOR.0707-60,0', 'invalid', 'not between 1 and 99,999'],
    ['NOR.0707-60,', 'invalid', 'no quantity'],
    ['NOR.0707-60,2.5', 'invalid', 'not a whole number'],
    ['NOR.0707-60,1,000', 'invalid', 'could be 1000'],
    ['NOR.0707-60,some', 'invalid', 'not a number'],
    [',4', 'invalid', 'no part number'],
    ['1.23457E+11,4', 'invalid', 'Format the column as text'],
    [`${'X'.repeat(5000)},1`, 'unknown', 'No part has this number'],
  ];
  const { rows } = await parse(['Part number,Quantity', ...cases.map(([line]) => line)].join('\n'));
  expect(rows).toMatchObject(
    cases.map(([, status, cause], index) => ({
      row: index + 2,
      status,
      message: expect.stringContaining(cause),
    })),
  );
  expect(rows[1]).toMatchObject({ partNumber: 'NOR.0707-55', number: 3, skuId: rows[2].skuId, price: 100 });
  expect((await buyer.call(checkRows, { rows })).rows).toEqual(rows);
});

test('a part is found however it is punctuated, and one that is made to order is never short', async () => {
  const { rows, notes } = await parse(`nor 0707 60\n６/４d-ah\n${LONG_NUMBER}`);
  expect(rows).toMatchObject([
    { SKU: 'NOR.0707-60', number: 1 },
    { SKU: '6/4D-AH' },
    { SKU: LONG_NUMBER, status: 'ok', leadTimeDays: 30 },
  ]);
  expect(notes).toEqual(['The list has no quantities, so each row counts as 1']);
});

test('a title and a total in a list without a header get their verdicts too', async () => {
  expect(await linesIn(`Week 12\n${csvOf(ROWS)}Total,12`)).toEqual([
    ['', 0, 'invalid'],
    ...LINES,
    ['', 12, 'unknown'],
  ]);
});

test('a comma in the greeting of an email does not hide its quantities', async () => {
  expect(await linesIn('Dear Ana, please send:\nNOR.0707-60 x 10\n6/4D-AH x 2')).toEqual([
    ['', 0, 'invalid'],
    ...LINES,
  ]);
});

test('1,000 without quotes is not read as 1, even before a blank cell', async () => {
  const { rows } = await parse('Part number,Quantity,Note\nNOR.0707-60,1,000,\n6/4D-AH,2,500');
  expect(rows).toMatchObject([
    { quantity: '1,000', status: 'invalid' },
    { number: 2, status: 'ok' },
  ]);
});

test('an old number leads along its chain to the first part on sale, and a circle ends', async () => {
  const chains = `Part number,Name,Shop,Category,Stock,Price (USD),On sale,Replaces
MK-2,Hub,Works,Spares,9,1,no,MK-1
MK-3,Hub,Works,Spares,9,,yes,MK-2
MK-4,Hub,Works,Spares,9,1,yes,MK-3
MK-5,Hub,Works,Spares,9,1,yes,MK-4
RING-1,Ring,Works,Spares,9,1,no,RING-2
RING-2,Ring,Works,Spares,9,1,no,RING-1`;
  await staff.call(importCatalogue, { file: fileOf(chains) });
  expect((await parse('MK-1\nRING-1')).rows).toMatchObject([
    { status: 'superseded', SKU: 'MK-4', message: 'Replaced by MK-4 · That part has a successor too: MK-5' },
    { status: 'unknown', message: 'This part is no longer on sale' },
  ]);
});

test('what is passed over or inferred is said', async () => {
  expect((await parse('Week 12\nPart no,Need\n00451,4')).notes).toEqual([
    'Rows above the header that were not read: 1',
    'Part numbers were read from column A (Part no), and quantities from column B (Need)',
  ]);
});

test.each<[string, BlobPart]>([
  ['The file is empty', ''],
  ['more than 5,000 rows', 'A-1,1\n'.repeat(5001)],
  ['larger than 5 MB', new Uint8Array(LIST_LIMITS.bytes + 1)],
])('a file is refused: %s', async (cause, content) => {
  await expect(parse(content)).rejects.toThrow(cause);
});

test('a visitor is asked to sign in', async () => {
  expect(await mall.visitor.attempt(parseList, { file: fileOf('00451,1') })).toMatchObject({
    code: Code.tokenMissing,
  });
});

test('the good rows go to the cart in one step, and a choice settles an ambiguous one', async () => {
  const own = await mall.newBuyer();
  const { rows } = await parse('NOR.0707-55,3\nXYZ-1,1\nK-7,2\nNOR.0707-60,4\n6/4D-AH,6\nK-7,1', own);
  const chosenSkuId = rows[2].choices.find(({ shopName }) => shopName === 'Foundry').skuId;
  const corrected = rows
    .with(2, { ...rows[2], chosenSkuId })
    .with(5, { ...rows[5], chosenSkuId: rows[0].skuId });

  expect(await own.call(addRows, { rows: corrected })).toEqual({ taken: [1, 3, 4] });
  expect(await cartLines(own)).toMatchObject([
    { SKU: 'K-7', number: 2, price: 5 },
    { SKU: 'NOR.0707-60', number: 7 },
  ]);
  expect((await parse('NOR.0707-60,1', own)).rows[0].message).toBe('Already in the cart: 7');
});

test('an exported cart imports again in every language, and its text stays text', async () => {
  const own = await mall.newBuyer();
  await own.call(addRows, await parse('00451,3\n=A1,2\nNOR.0707-60,1200', own));
  const cart = await cartLines(own);
  for (const language of LANGUAGES) {
    const csv = listCsv(cart, (key) => messages[key][language]);
    expect(csv).toContain(`"NOR.0707-60",1200,"6"" impeller",\r\n"'=A1",2,"'=SUM(A1:A9)",`);
    expect(await parse(csv)).toMatchObject({
      notes: [],
      rows: cart.map(({ SKU, number, skuId }) => ({
        partNumber: SKU,
        number,
        skuId,
        status: 'ok',
        message: '',
      })),
    });
  }
});

test('unknown and short rows reach the desk as one enquiry, whose answer reaches the buyer', async () => {
  const { rows } = await parse('XYZ-1,1\n00451,1\n6/4D-AH,6');
  expect(await buyer.call(sendEnquiry, { rows, note: 'For pump 3' })).toEqual({ taken: [1, 3] });
  await expect(buyer.call(sendEnquiry, { rows: [rows[1]] })).rejects.toThrow('No row is unknown or short');
  expect(await buyer.attempt(getEnquiries)).toMatchObject({ code: Code.forbidden });

  const [{ enquiryId, ...enquiry }] = (await staff.call(getEnquiries, { unanswered: 1 })).list;
  expect(enquiry).toMatchObject({
    note: 'For pump 3',
    lines: [
      { partNumber: 'XYZ-1', number: 1, status: 'unknown' },
      { partNumber: '6/4D-AH', number: 6, status: 'short' },
    ],
  });
  await staff.call(answerEnquiry, { enquiryId, answer: 'Four weeks' });
  expect(mall.sentMail.at(-1)).toMatchObject({
    to: enquiry.email,
    text: 'You asked about XYZ-1, 6/4D-AH. The answer: “Four weeks”',
  });
  const { list: unanswered } = await staff.call(getEnquiries, { unanswered: 1 });
  expect(unanswered.map((each) => each.enquiryId)).not.toContain(enquiryId);
  await expect(staff.call(answerEnquiry, { enquiryId, answer: 'No' })).rejects.toThrow('answered already');
});

test('a purchase limit makes a row short', async () => {
  const [{ skuId }] = (await parse('00451,1')).rows;
  await mall.run(() => addCampaign({ kind: 'platformDiscount', rate: 9000, limitPerBuyer: 3 }, { skuId }));
  expect((await parse('00451,4')).rows).toMatchObject([
    { status: 'short', message: expect.stringContaining('purchase limit') },
  ]);
});

test('5,000 lines take as many queries as 5, and fit into the cart', { timeout: 180_000 }, async () => {
  const numbers = Array.from({ length: 5000 }, (_, index) => `BULK-${index}`);
  const catalogue = [
    ['Part number', 'Name', 'Shop', 'Category', 'Stock', 'Price (USD)'],
    ...numbers.map((number) => [number, 'Bolt', 'Works', 'Spares', 9, 1]),
  ];
  await staff.call(importCatalogue, { file: fileOf(csvOf(catalogue)) });

  const own = await mall.newBuyer();
  const statements = await mall.run(async () => vi.spyOn(db().session, 'prepareQuery'));
  onTestFinished(() => statements.mockRestore());
  async function match(count: number) {
    statements.mockClear();
    const { rows } = await parse(csvOf(numbers.slice(0, count).map((number) => [number, 2])), own);
    return { rows, queries: statements.mock.calls.length };
  }
  const [few, all] = [await match(5), await match(5000)];
  expect(few.queries).toBeGreaterThan(3);
  expect(all.queries).toBe(few.queries);
  expect((await own.call(addRows, { rows: all.rows })).taken).toHaveLength(5000);

  const body = new FormData();
  body.set('file', fileOf(numbers.slice(0, 501).join('\n')));
  const headers = { Authorization: own.token, Accept: WITH_PROGRESS };
  const reply = await mall.app.request(`/api${parseList.path}`, { method: 'POST', headers, body });
  const lines = (await reply.text()).split('\n').map((line) => JSON.parse(line));
  expect(lines).toMatchObject([{ done: 1 }, { done: 2 }, { done: 3, total: 4 }, { code: Code.ok }]);
});
