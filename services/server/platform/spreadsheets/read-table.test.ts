import { csvOf, encoded, fileOf, workbookOf } from '../../../../tests/support/spreadsheets';
import { shownAt } from './cells';
import { readTable } from './read-table';
import { writeTable } from './write-table';

const LIMITS = {
  bytes: 2 ** 20,
  unpackedBytes: 2 ** 20,
  rows: 100,
  blankRows: 1000,
  cellLength: 32_767,
  characters: 2 ** 20,
};
const HEADER = ['Part', 'Name'];
const read = (file: Blob) => readTable(file, LIMITS, (text) => HEADER.includes(text));
const cellsOf = async (file: Blob) => (await read(file)).rows.map(({ cells }) => cells);

const ROWS = [
  ['00123', '6" impeller, rubber'],
  ['A-2', 'Two\nlines'],
];
const clean = csvOf([HEADER, ...ROWS]);

test.each<[string, BlobPart]>([
  ['LF', clean],
  ['CRLF', csvOf([HEADER, ...ROWS], ',', '\r\n')],
  ['CR', csvOf([HEADER, ...ROWS], ',', '\r')],
  ['semicolons', csvOf([HEADER, ...ROWS], ';')],
  ['tabs', csvOf([HEADER, ...ROWS], '\t')],
  ['full-width commas', csvOf([HEADER, ...ROWS], '，')],
  ['a named separator', `sep=;\n${csvOf([HEADER, ...ROWS], ';')}`],
  ['a BOM', `\uFEFF${clean}`],
  ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['UTF-16, big-endian and unmarked', Buffer.from(clean, 'utf16le').swap16()],
  ['a title and empty rows', csvOf([['Spares, week 12'], [], HEADER, ['', ''], ...ROWS, []])],
  ['a million blank rows at its end', clean + '\r'.repeat(1_000_000)],
  ['a repeated header', csvOf([HEADER, ROWS[0], HEADER, ROWS[1]])],
])('CSV with %s gives the same cells', async (_, content) =>
  expect(await cellsOf(fileOf(content))).toEqual(ROWS),
);

test.each([
  ['gbk', '橡胶叶轮'],
  ['windows-1251', 'Рабочее колесо'],
  ['windows-1252', 'Roue fermée'],
])('%s is told from the other code pages', async (codePage, name) => {
  expect(await cellsOf(fileOf(encoded(csvOf([HEADER, ['1', name]]), codePage)))).toEqual([['1', name]]);
});

test('rows keep the numbers that a spreadsheet shows', async () => {
  const { header, rows } = await read(fileOf('Title\n\nPart,Name\n\nA,"x\ny"\nB,z'));
  expect([header, ...rows].map((row) => row.number)).toEqual([3, 5, 6]);
});

test('a workbook is read from the sheet with the headings, as its cells are shown', async () => {
  const date = { value: new Date('2026-03-04'), type: Date, format: 'dd/mm/yyyy' };
  const table = await read(
    await workbookOf([
      { sheet: 'Cover', data: [['Spares']] },
      { sheet: 'List', data: [HEADER, [{ value: 123, format: '00000' }, 0.1 + 0.2], [null, date]] },
    ]),
  );
  expect(table.rows.map(({ cells }) => cells)).toEqual([
    [123, 0.3],
    ['', '2026-03-04'],
  ]);
  expect(shownAt(table.rows[0], 0)).toBe('00123');
  expect(table.otherSheets).toEqual(['Cover']);
});

const RISKY = ['=1+1', '+7 pump', '-A1', '@home', "'=quoted", '="007"', '6" impeller', '007'];

test.each(['csv', 'xlsx'] as const)('text written as %s comes back unchanged', async (format) => {
  const rows = [...RISKY, 'constructor', '__proto__', 'A_x0041_'].map((text) => [text, 'x']);
  expect(await cellsOf(fileOf(await writeTable([HEADER, ...rows], format)))).toEqual(rows);
});

test('no cell of a written CSV starts a formula', async () => {
  expect(String(await writeTable([RISKY], 'csv'))).not.toMatch(/(?:^\uFEFF|,)"?[=+\-@]/);
});

test.each<[string, () => Blob | Promise<Blob>]>([
  ['sheet.empty', () => fileOf(' \n,,\n')],
  ['sheet.tooLarge', () => fileOf('x'.repeat(LIMITS.bytes + 1))],
  ['sheet.tooManyRows', () => fileOf('A,1\n'.repeat(101))],
  ['sheet.tooManyColumns', () => fileOf('x,'.repeat(201))],
  ['sheet.longCell', () => fileOf(`A,${'x'.repeat(LIMITS.cellLength + 1)}`)],
  ['sheet.longRow', () => fileOf(`A,1\nB,"${'x\n'.repeat(300_000)}`)],
  ['sheet.tooManyBlankRows', () => fileOf(`A,1${'\r'.repeat(80_000)}B,2`)],
  ['sheet.openQuote', () => fileOf('Part,Name\nA,"6 inch\nB,Liner')],
  ['sheet.notATable', () => fileOf('%PDF-1.4\n')],
  ['sheet.notATable', () => fileOf(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0))],
  ['sheet.oldWorkbook', () => fileOf(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1))],
  ['sheet.damaged', async () => (await workbookOf([HEADER])).slice(0, 500)],
  [
    'sheet.unpacksTooLarge',
    () => workbookOf(Array.from({ length: 50 }, (_, row) => [`${row}`.padEnd(30_000, 'x')])),
  ],
])('refuses with %s', async (cause, make) => {
  await expect(read(await make())).rejects.toThrow(cause);
});
