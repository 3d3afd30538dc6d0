import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { restoreFrom } from '../../services/cli/backup/operations';
import { db } from '../../services/server/platform/context';
import { MIGRATIONS } from '../../services/server/platform/database/migrate';
import { saveFile } from '../../services/server/people/uploads/files';
import { backUp, erase, fingerprint, restoreInto, rowsOf } from '../support/backups';
import { scratchFolder } from '../support/scratch-folder';
import { PIXEL, tradingMall } from '../support/trade';

const AWKWARD = 'tab\t "quoted" \\N \\x00 \'; -- \r\n \u2028 泵 😀';

const { folder, newFile } = scratchFolder();
const { mall, trade } = await tradingMall();
const database = await mall.run(async () => db());

const buyer = await trade.newBuyer({ name: AWKWARD });
const item = await trade.newItem({ price: 2 ** 40 });
for (const name of ['a.pdf', 'b.pdf']) {
  await mall.run(() => saveFile({ name, contentType: 'application/pdf', content: randomBytes(1_100_000) }));
}
await mall.run(() => saveFile({ name: 'kept.gif', contentType: 'image/gif', content: PIXEL }));

const original = await fingerprint(database);
const backup = await backUp(database, newFile());

function fileOf(content: Uint8Array | string) {
  const file = newFile();
  writeFileSync(file, content);
  return file;
}
const edited = (change: (text: string) => string) =>
  fileOf(gzipSync(change(gunzipSync(readFileSync(backup)).toString()), { level: 1 }));

test('only its owner can read a backup', ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no file modes');
  expect(statSync(backup).mode & 0o077).toBe(0);
});

test('a backup never replaces a file', async () => {
  await expect(backUp(database, backup)).rejects.toThrow('exists already');
});

test('a database that is not empty is refused, and left as it was', async () => {
  await expect(restoreInto(database, backup)).rejects.toThrow('not empty');
  expect(await fingerprint(database)).toEqual(original);
});

test.each([
  ['cut short', () => fileOf(readFileSync(backup).subarray(0, -100)), 'damaged or cut short'],
  ['overwritten in part', () => fileOf(readFileSync(backup).fill(7, 90_000, 90_004)), 'damaged or cut short'],
  ['without its ending', () => edited((text) => text.replace(/\{"rows":.*\n$/, '')), 'damaged or cut short'],
  ['short of a row', () => edited((text) => text.replace(/^\[.*\n/m, '')), 'damaged or cut short'],
  ['of a newer format', () => edited((text) => text.replace('"format":1', '"format":2')), 'a newer Volute'],
  ['of a newer schema', () => edited((text) => text.replace('"],', '","9999_later"],')), '9999_later'],
  ['of another kind', () => fileOf(gzipSync('CREATE TABLE shops ();\n')), 'not a Volute backup'],
  ['of plain text', () => fileOf('name,price\n'), 'not a Volute backup'],
  ['that is empty', () => fileOf(''), 'not a Volute backup'],
  ['that is missing', newFile, 'no such file'],
])('a file %s is refused before any database is made', async (_, make, message) => {
  vi.stubEnv('DATABASE_URL', '');
  await expect(restoreFrom(make(), join(folder, 'data'))).rejects.toThrow(message);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

describe('into an empty database', () => {
  beforeEach(() => erase(database));

  test('everything comes back, and the mall trades on', async () => {
    expect(await restoreInto(database, backup)).toEqual([]);
    expect(await fingerprint(database)).toEqual(original);
    expect((await trade.order(buyer, [item], 'shipped')).deliverFormid).not.toBe('');
  });

  test('rows that do not fit together leave it empty, with nothing to back up', async () => {
    const orphaned = edited((text) => text.replace('{"table":"shops"', '{"table":"former_shops"'));
    await expect(restoreInto(database, orphaned)).rejects.toThrow(/foreign key/i);
    expect((await fingerprint(database)).tables).toEqual({});

    const before = readdirSync(folder);
    await expect(backUp(database, newFile())).rejects.toThrow('holds no mall');
    expect(readdirSync(folder)).toEqual(before);
  });

  test('a later release loads the rows as they were, then migrates them', async () => {
    const statements = [
      'alter table accounts rename column name to full_name',
      'alter table accounts add column name_length int',
      'update accounts set name_length = length(full_name)',
    ];
    const withOwnTable = edited((text) => text.replace('{"table"', '{"table":"notes","columns":["a"]}\n$&'));
    const later = [...MIGRATIONS, { name: '9999_later', hash: 'later', statements }];
    expect(await restoreInto(database, withOwnTable, later)).toEqual(['notes']);
    expect(
      await rowsOf(database, `select full_name, name_length from accounts where id = ${buyer.account.id}`),
    ).toEqual([{ full_name: AWKWARD, name_length: Array.from(AWKWARD).length }]);
  });
});
