import { importCatalogue } from '../../services/contract/staff/catalogue-files';
import { addRows, checkRows, parseList } from '../../services/contract/trade/quick-order';
import type { TestCaller } from '../support/caller';
import { startMall, type TestMall } from '../support/mall';
import { fileOf, storedWorkbook, type StoredSheet } from '../support/spreadsheets';
import { cartLines } from '../support/trade';

let mall: TestMall;
let buyer: TestCaller;

const NUMBERS = [
  'IMP.0410-60',
  'BK-220',
  'PUMP-86',
  'CL-2.5',
  'GV-34',
  '034-0071',
  '0001',
  '0002',
  'MAR-26',
  'B2-2',
];

beforeAll(async () => {
  mall = await startMall({ demo: false });
  buyer = await mall.newBuyer();
  const staff = await mall.newBuyer({ role: 'staff' });
  const rows = NUMBERS.map(
    (number) => `${number},Spare,Works,Spares,500,1,${number === 'BK-220' ? 'BK-1.5' : ''}`,
  );
  const file = fileOf(['Part number,Name,Shop,Category,Stock,Price (USD),Replaces', ...rows].join('\n'));
  await staff.call(importCatalogue, { file });
});
afterAll(() => mall.close());

const parse = (content: BlobPart, columns = {}) =>
  buyer.call(parseList, { file: fileOf(content), ...columns });
const parseSheet = (sheet: StoredSheet) => parse(storedWorkbook([sheet]));
const linesOf = ({ rows }: Awaited<ReturnType<typeof parse>>) =>
  rows.map(({ SKU, number, status }) => (status === 'ok' ? `${SKU} ${number}` : status));

/** `A` and `B` stand for the two parts. */
const listOf = (...lines: string[]) =>
  lines.join('\n').replace(/\bA\b/, 'IMP.0410-60').replace(/\bB\b/, 'BK-220');

describe('the columns', () => {
  test.each([
    ['Item No.,Part,Description,Qty', '1,A,Impeller,6', '2,B,Bolts,3'],
    ['Part no,Supplier ref,Qty', '7001234,A,6', '7001235,B,3'],
    ['Part no,Qty/pump,Total', 'A,2,6', 'B,1,3'],
    ['Part no,Qty per pump,Pumps,Total qty', 'A,2,3,6', 'B,1,3,3'],
    ['Part no,Qty (per pump),Needed', 'A,2,6', 'B,1,3'],
    ['件号,单台数量,总数量', 'A,2,6', 'B,1,3'],
    ['Part no,Qty,Price,Total', 'A,6,10,60', 'B,3,10,30'],
    ['Part no,Qty on hand,Qty to order', 'A,1,6', 'B,9,3'],
    ['Line no,Rev.,Part no,Wanted', '4,2,A,6', '9,5,B,3'],
    ['Pump,Spare,Qty', 'PUMP-86,A,6', 'PUMP-86,B,3'],
    ['Title,Variant SKU,Variant Inventory Qty,Quantity', 'Impeller,A,40,6', 'Bolts,B,40,3'],
    ['Name,Lineitem quantity,Lineitem price,Lineitem sku', '#1001,6,10,A', '#1001,3,10,B'],
    ['sku,qty,min_qty', 'A,6,1', 'B,3,1'],
    ['10,A,6', '20,B,3'],
    ['Part,A,6,spare', 'Kit,B,3,spare'],
  ])('of %s are told apart', async (...lines) => {
    expect(linesOf(await parse(listOf(...lines)))).toEqual(['IMP.0410-60 6', 'BK-220 3']);
  });

  test.each([
    ['Part number,Description,Revision', 'A,Impeller,4', 'B,Bolts,8'],
    ['Line,Part number', '5,A', '8,B'],
    ['Part number,Weight (kg),Price,Total', 'A,12,40,40', 'B,3,9,9'],
    ['1,A,Impeller', '2,B,Bolts'],
  ])('of %s hold no quantity', async (...lines) => {
    const reply = await parse(listOf(...lines));
    expect(linesOf(reply)).toEqual(['IMP.0410-60 1', 'BK-220 1']);
    expect(reply.notes).toContain('The list has no quantities, so each row counts as 1');
  });

  test('are shown with their rival, and the buyer can choose others', async () => {
    const list = listOf('part_number,name,quantity,order_qty', 'A,Impeller,6,12');
    expect(await parse(list)).toMatchObject({
      rows: [{ number: 6, description: 'Impeller' }],
      notes: ['The quantity could also be in D (order_qty). Check that column C (quantity) is the right one'],
      columns: [{ column: 1, label: 'A (part_number)', example: 'IMP.0410-60' }, {}, {}, { column: 4 }],
      partColumn: 1,
      quantityColumn: 3,
    });
    expect(await parse(list, { quantityColumn: 4 })).toMatchObject({
      rows: [{ number: 12 }],
      notes: ['This column was not used: C (quantity)'],
    });
    expect(linesOf(await parse(list, { quantityColumn: 0 }))).toEqual(['IMP.0410-60 1']);
    expect((await parse(list, { partColumn: 2 })).rows[0].partNumber).toBe('Impeller');
    await expect(parse(list, { partColumn: 5 })).rejects.toThrow('nothing in column E');
    await expect(parse(list, { partColumn: 1, quantityColumn: 1 })).rejects.toThrow('a column each');
  });

  test('of an order form are found though its first quantity is far down', async () => {
    const { rows } = await parse(`Part no,Wanted\n${'GV-34,\n'.repeat(80)}BK-220,3`);
    expect([rows[0].status, rows[80].number]).toEqual(['invalid', 3]);
  });
});

test('written lines give their quantity, and no other figure passes for one', async () => {
  const cases = [
    ['BK-220 qty 2', 'BK-220 2', ''],
    ['BK-220 Qty: 3 pcs', 'BK-220 3', ''],
    ['BK-220 bolt kit 4', 'BK-220 4', 'bolt kit'],
    ['3. Bolt kit BK-220 x 5', 'BK-220 5', 'Bolt kit'],
    ['6 x BK-220 bolt kit', 'BK-220 6', 'bolt kit'],
    ['BK-220 7 pcs for pump 3', 'BK-220 7', 'for pump 3'],
    ['BK-220 bolts M12 x 30 8', 'BK-220 8', 'bolts M12 x 30'],
    ['BK-220螺栓9个', 'BK-220 9', '螺栓'],
    ['- BK-220 (10)', 'BK-220 10', ''],
    ['11 BK-220', 'BK-220 11', ''],
    ['BK-220 bolts M12 x 30', 'invalid', 'bolts M12 x 30'],
    ['BK-220 bolt kit rev 3', 'invalid', 'bolt kit rev 3'],
    ['BK-220 bolt kit 2.5', 'invalid', 'bolt kit'],
    ['BK-220 G 4', 'unknown', ''],
    ['BK-220 or GV-34 4', 'unknown', ''],
    ['XY-9 qty 2', 'unknown', ''],
    ['Please confirm the quantity', 'invalid', ''],
  ];
  const reply = await parse(cases.map(([line]) => line).join('\n'));
  const lines = linesOf(reply);
  expect(reply.rows.map(({ description }, at) => [cases[at][0], lines[at], description])).toEqual(cases);
});

test('a number that may be another size is ordered only once it is confirmed', async () => {
  const { rows } = await parse('Part number,Quantity\nCL-25,2\nGV-3/4,3\nBK-15,1\n"cl 2,5",4\nimp041060,1');
  expect(rows).toMatchObject([
    { status: 'unknown', skuId: 0, choices: [{ SKU: 'CL-2.5' }], message: expect.stringContaining('CL-2.5') },
    { status: 'unknown', skuId: 0, choices: [{ SKU: 'GV-34' }] },
    { status: 'unknown', skuId: 0, choices: [{ SKU: 'BK-220' }] },
    { status: 'ok', SKU: 'CL-2.5' },
    { status: 'ok', SKU: 'IMP.0410-60' },
  ]);
  const own = await mall.newBuyer();
  const chosenSkuId = rows[0].choices[0].skuId;
  const confirmed = rows.slice(0, 3).map((row) => ({ ...row, chosenSkuId }));
  expect(await own.call(addRows, { rows: confirmed })).toEqual({ taken: [2] });
  expect(await cartLines(own)).toMatchObject([{ SKU: 'CL-2.5', number: 2 }]);
});

describe('a workbook', () => {
  const HEADER = ['Part number', 'Quantity'];

  test('gives part numbers as they are shown, and quantities as they are', async () => {
    const { rows } = await parseSheet({
      rows: [
        HEADER,
        [
          { value: 340_071, format: '000\\-0000' },
          { value: 4, format: '0.00" pcs"' },
        ],
        ['BK-220', { value: 2.5, format: 1 }],
        ['BK-220', { value: 1, type: 'b' }],
        ['BK-220', { value: 4, format: 14 }],
        ['BK-220', { formula: 'B2*2' }],
        [{ formula: 'B2*2' }, 1],
        [{ value: 46_085, format: 17 }, 1],
      ],
    });
    expect(rows[0]).toMatchObject({ partNumber: '034-0071', number: 4, status: 'ok', message: '' });
    const causes = [
      'not a whole number',
      '“TRUE” is not a number',
      'not a number',
      'no saved result',
      'no saved result',
      'the date “Mar-26”',
    ];
    expect(rows.slice(1)).toMatchObject(
      causes.map((cause) => ({ status: 'invalid', message: expect.stringContaining(cause) })),
    );

    expect((await buyer.call(checkRows, { rows })).rows).toEqual(rows);
    const corrected = { ...rows[6], partNumber: 'MAR-26' };
    expect(await buyer.call(checkRows, { rows: [corrected] })).toMatchObject({ rows: [{ status: 'ok' }] });
  });

  test('leaves out its hidden rows, however many, and says so', async () => {
    const filtered = Array.from({ length: 6000 }, () => ['PUMP-86', 9]);
    const reply = await parseSheet({
      rows: [HEADER, ['BK-220', 3], ...filtered, ['GV-34', 1]],
      hiddenRows: filtered.map((_, index) => index + 3),
    });
    expect(linesOf(reply)).toEqual(['BK-220 3', 'GV-34 1']);
    expect(reply.notes).toEqual([expect.stringMatching(/^6,000 hidden rows were left out: 3, 4, .*, …$/)]);
  });

  test('prefers a visible column to a hidden one', async () => {
    const reply = await parseSheet({
      rows: [
        [...HEADER, 'Qty'],
        ['BK-220', 40, 3],
      ],
      before: '<cols><col min="2" max="2" hidden="1"/></cols>',
    });
    expect([linesOf(reply), reply.notes]).toEqual([['BK-220 3'], [expect.stringContaining('B (Quantity)')]]);
  });

  test('applies a merged quantity to each part, and orders a merged part once', async () => {
    const reply = await parseSheet({
      rows: [[...HEADER, 'Remark'], ['BK-220', 3], ['GV-34'], ['PUMP-86', 1, 'Blue'], ['', '', 'On a skid']],
      after:
        '<mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="A4:A5"/><mergeCell ref="B4:B5"/></mergeCells>',
    });
    expect(linesOf(reply)).toEqual(['BK-220 3', 'GV-34 3', 'PUMP-86 1']);
    expect(reply.notes).toEqual(['Rows that are merged with the one above were not counted again: 5']);
  });
});
