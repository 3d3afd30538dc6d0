import { createHttpTransport } from '../../services/client/transport/transport';
import { withProgress } from '../../services/client/transport/with-progress';
import {
  checkCatalogue,
  exportCatalogue,
  getImportChanges,
  importCatalogue,
  type TableFormat,
} from '../../services/contract/staff/catalogue-files';
import { Code } from '../../services/contract/codes';
import { request } from '../../services/contract/endpoint';
import { getProduct } from '../../services/contract/catalogue/products';
import { getCurve } from '../../services/contract/catalogue/pumps';
import { searchProducts } from '../../services/contract/catalogue/search';
import { getStaffLog } from '../../services/contract/staff/trade';
import { importFrom } from '../../services/cli/commands/catalogue-output';
import { db } from '../../services/server/platform/context';
import { skus } from '../../services/server/schema/catalogue/products';
import type { TestCaller } from '../support/caller';
import { startMall, type TestMall } from '../support/mall';
import { csvOf, encoded, fileOf } from '../support/spreadsheets';

let demo: TestMall;
let empty: TestMall;
let staff: TestCaller;
let newStaff: TestCaller;

beforeAll(async () => {
  demo = await startMall();
  empty = await startMall({ demo: false });
  staff = await demo.as('staff@example.com');
  newStaff = await empty.newBuyer({ role: 'staff' });
});
afterAll(() => Promise.all([demo.close(), empty.close()]));

const exported = async (caller: TestCaller, format: TableFormat = 'csv') =>
  Buffer.from((await caller.call(exportCatalogue, { format })).base64, 'base64');
const check = (content: BlobPart) => staff.call(checkCatalogue, { file: fileOf(content) });
const save = (content: BlobPart) => staff.call(importCatalogue, { file: fileOf(content) });
const search = async (words: string, more = {}) =>
  (await staff.call(searchProducts, { search: words, ...more })).list;

const NONE = { added: 0, changed: 0 };
const UNCHANGED = {
  problems: [],
  changes: [],
  shops: NONE,
  categories: NONE,
  products: NONE,
  variants: NONE,
};

const SPARES = `Part number,Product code,Name,Name (fr),Shop,Category,Options,Stock,Price (USD),Price (EUR),Weight,Lead time,HS code,Origin,Fits,Replaces
00451,QX-IMP,Quarry impeller,Roue de carrière,Quarry Works,Spares > Impellers,Material: Chrome,4,"1,250.50",1100,12.5,21,8413.91,P.R. China,QX-50 #3 x2 kit,OLD-451
00452,QX-IMP,,,,,Material: Rubber,9,980,,8,,8413.91,CL,QX-50 #3,
QX-50,,Quarry pump,,Quarry Works,Pumps,,1,15000,,410,,8413.70,CN,,
`;

describe('an export', () => {
  test.each(['csv', 'xlsx'] as const)('as %s imports again without a change', async (format) => {
    expect(await check(await exported(staff, format))).toMatchObject(UNCHANGED);
  });

  test('of an empty mall is a template, and that of a full one fills it', async () => {
    const template = fileOf(await exported(newStaff));
    expect(await newStaff.call(checkCatalogue, { file: template })).toMatchObject({ rows: 0, notes: [] });

    await newStaff.call(importCatalogue, { file: fileOf(await exported(staff, 'xlsx')) });
    const withoutMarks = async (caller: TestCaller) =>
      String(await exported(caller)).replaceAll(/,"[a-z-]+"\r\n/g, '\n');
    expect(await withoutMarks(newStaff)).toBe(await withoutMarks(staff));
  });
});

describe('an import', () => {
  test('as a dry run reports what it would add, and saves nothing', async () => {
    expect(await check(SPARES)).toMatchObject({
      saved: false,
      problems: [],
      shops: { added: 1 },
      products: { added: 2 },
      variants: { added: 3 },
    });
    expect(await search('Quarry impeller')).toEqual([]);
  });

  test('brings variants, translations, prices, customs data, fitment and old numbers', async () => {
    expect(await save(SPARES)).toMatchObject({ saved: true });
    const [part] = await search('old 451');
    expect(part).toMatchObject({ productName: 'Quarry impeller', SKU: '00451', price: 1250.5 });
    const inFrance = staff.with({ market: 'fr', language: 'fr' });
    expect(await inFrance.call(getProduct, part)).toMatchObject({
      productName: 'Roue de carrière',
      price: 1100,
    });

    const [pump] = await search('QX-50');
    expect(await search('', { pumpId: pump.productId })).toMatchObject([{ productId: part.productId }]);
    expect(await demo.run(() => db().select().from(skus))).toContainEqual(
      expect.objectContaining({
        id: part.skuId,
        stock: 4,
        weightGrams: 12_500,
        leadTimeDays: 21,
        hsCode: '8413.91',
        origin: 'CN',
      }),
    );
    expect((await staff.call(getStaffLog, {})).list[0]).toMatchObject({ detail: '{"file":"list.csv"}' });
  });

  test('twice equals once', async () => {
    const before = await exported(staff);
    expect(await save(SPARES)).toMatchObject(UNCHANGED);
    expect((await exported(staff)).equals(before)).toBe(true);
  });

  test.each<[string, BlobPart]>([
    ['decimal commas', 'Price list\n\n  PART NO. ;price usd;Weight (kg)\n;;\n00451;1.250,50;12,5\n'],
    [
      'Russian in Windows-1251',
      encoded('Артикул;Цена USD;Масса, кг\r\n00451;1 250,50;12,5 кг\r\n', 'windows-1251'),
    ],
    ['Chinese in GBK', encoded('零件号,名称,库存\r\nQX-50,,1台\r\n', 'gbk')],
    ['a full stop after a name', 'Part number,Shop,Category\nQX-50,quarry works.,Pumps.'],
    ['a separator after each row', 'Part number,Stock\n00451,4,'],
    ['the zeros that a spreadsheet dropped', 'Part number,Stock\n451,4'],
  ])('with %s means the same', async (_, content) => {
    expect(await check(content)).toMatchObject({ ...UNCHANGED, rows: 1 });
  });

  test('leaves a blank cell as it is, and removes what has a dash', async () => {
    const { changes } = await save('Part number,Stock,Price (EUR),Lead time\n00451,7,-,');
    expect(changes).toEqual([
      { row: 2, partNumber: '00451', column: 'Stock', before: '4', after: '7' },
      { row: 2, partNumber: '00451', column: 'Price (EUR)', before: '1100', after: '' },
    ]);
    expect(await check('Part number,Stock,Price (EUR),Lead time\n00451,7,-,21')).toMatchObject(UNCHANGED);
  });

  test.each([
    ['Price (USD)', '12.000', 'could be 12000 or a decimal'],
    ['Price (USD)', '12 €', 'unit that does not fit'],
    ['Price (USD)', '0', 'would give it away'],
    ['Stock', '2.5', 'not a whole number'],
    ['Stock', '#REF!', 'formula failed'],
    ['Origin', 'Atlantis', 'not a country'],
    ['Fits', 'ZZ-9', 'has the code “ZZ-9”'],
    ['Pictures', 'javascript:alert(1)', 'not an address'],
    ['Variant picture', '/a.png | /b.png', 'takes one picture'],
    ['Options', 'Material: Rubber', 'need different options'],
    ['Shop', 'Another shop', 'cannot move'],
  ])('names the row, column and cause of %s “%s”', async (heading, cell, cause) => {
    const { problems } = await check(csvOf([['Part number', heading], [], ['00451', cell]]));
    expect(problems).toEqual([{ row: 3, column: `B (${heading})`, message: expect.stringContaining(cause) }]);
  });

  test.each([
    ['Name,Stock\nLiner,1', 'No header'],
    ['Part number,Price\nA,1', 'say which market'],
    ['Part number,Stock,In stock\nA,1,2', 'means the same as column B'],
  ])('refuses the header of %j', async (content, cause) => {
    await expect(check(content)).rejects.toThrow(cause);
  });

  test('refuses a row that a comma without quotes has shifted into its blank last cell', async () => {
    const { problems } = await check('Part number,Price (USD),Price (EUR)\n00451,1,250.50,\n00452,980,900');
    expect(problems).toMatchObject([
      { row: 2, message: expect.stringContaining('more cells than the header') },
    ]);
  });

  test('takes a no-break space in an HS code for a space', async () => {
    expect(await check('Part number,HS code\n00452,8413\u00A091')).toMatchObject({
      problems: [],
      changeCount: 1,
    });
  });

  test('says that a column without a heading was not read', async () => {
    const { notes } = await check('Part number,,,Stock\n00452,,5,9');
    expect(notes).toEqual(['These columns are not known, and were not read: C']);
  });

  test('by the command is in the action log, unless it is a dry run or refused', async () => {
    const printing = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')];
    for (const spy of printing) spy.mockReturnValue();
    onTestFinished(() => printing.forEach((spy) => spy.mockRestore()));
    const run = (name: string, stock: string, dryRun = false) =>
      demo.run(() => importFrom(fileOf(`Part number,Stock\n00452,${stock}`), name, dryRun));
    await run('first.csv', '8');
    await run('dry.csv', '7', true);
    await run('faulty.csv', 'lots');
    await run('second.csv', '9');

    const entry = { name: 'Command line', action: importCatalogue.path };
    const { list } = await staff.call(getStaffLog, { search: 'volute@localhost' });
    expect(list).toMatchObject([entry, entry]);
    expect(list.map(({ detail }) => JSON.parse(detail))).toMatchObject([
      { file: 'second.csv', changes: [{ before: '8', after: '9' }] },
      { file: 'first.csv', changes: [{ before: '9', after: '8' }] },
    ]);
  });

  const long = (lastStock: string) =>
    csvOf([
      ['Part number', 'Name', 'Shop', 'Category', 'Stock'],
      ...Array.from({ length: 1200 }, (_, n) => [
        `L-${n}`,
        'Liner',
        'Long Works',
        'Long',
        n < 1199 ? 1 : lastStock,
      ]),
    ]);

  test('that fails on its last row undoes the batches before it', async () => {
    const before = await exported(staff);
    expect(await staff.attempt(importCatalogue, { file: fileOf(long('many')) })).toMatchObject({
      code: Code.parameterInvalid,
      errorData: { problems: [{ row: 1201 }] },
    });
    expect((await exported(staff)).equals(before)).toBe(true);
    expect(await check(long('1'))).toMatchObject({ shops: { added: 1 }, categories: { added: 1 } });
  });

  test('reports its progress', async () => {
    const transport = createHttpTransport({ apiBase: `${await demo.listen()}/api`, canvasApiBase: '' });
    const onProgress = vi.fn();
    const call = withProgress(request(checkCatalogue, { file: fileOf(long('1')) }), onProgress);
    expect(await transport(call, { token: staff.token, marketId: 'en', language: 'en' })).toMatchObject({
      rows: 1200,
    });
    expect(onProgress.mock.calls.flat()).toEqual([
      { done: 1000, total: 1200 },
      { done: 1200, total: 1200 },
    ]);
  });
});

test('only staff import and export', async () => {
  const buyer = await demo.as('buyer@example.com');
  for (const endpoint of [checkCatalogue, importCatalogue, exportCatalogue, getImportChanges]) {
    expect(await buyer.attempt(endpoint, { file: fileOf(SPARES), format: 'csv' })).toMatchObject({
      code: Code.forbidden,
    });
  }
});

test('a curve’s power and NPSH are optional on each point, and survive an export', async () => {
  const withCurve = (curve: string) =>
    `Part number,Name,Shop,Category,Price (USD),Curve\nCV-1,Curved pump,Curve Works,Pumps,9,${curve}\n`;
  const curve = '100/42/55 | 200/38/70//0 | 300/30/65/37.5 | 400/20/50/44/6.2';
  await save(withCurve(curve));
  const [{ productId }] = await search('CV-1');
  expect(await staff.call(getCurve, { productId })).toEqual([
    { flow: 100, head: 42, efficiency: 55 },
    { flow: 200, head: 38, efficiency: 70, npsh: 0 },
    { flow: 300, head: 30, efficiency: 65, power: 37.5 },
    { flow: 400, head: 20, efficiency: 50, power: 44, npsh: 6.2 },
  ]);
  expect(String(await exported(staff))).toContain(curve);
  for (const point of ['1/2/3/4/5/6', '1/2/3/-4', '1/2/3/4/much']) {
    expect((await check(withCurve(`${point} | 9/1/3`))).problems).toHaveLength(1);
  }
});
