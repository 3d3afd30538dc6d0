import { zipSync } from 'fflate';
import { writeFile } from 'node:fs/promises';
import { scratchFolder } from '../../../../../tests/support/scratch-folder';
import { encoded } from '../../../../../tests/support/spreadsheets';
import { MEDIA_LIMITS } from '../../../../contract/staff/media';
import { withZip } from './zip';

const { newFile } = scratchFolder();
const CONTENT = Buffer.from('The content of a file, long enough to be packed.'.repeat(3));
/** Offsets in an entry of a ZIP's directory. */
const [FLAGS, CHECKSUM, UNPACKED_SIZE] = [8, 16, 24];

async function open(bytes, work = async (files) => files.map(({ path }) => path)) {
  const path = newFile();
  await writeFile(path, bytes);
  return withZip(path, work);
}

const zipOf = (...paths) => Buffer.from(zipSync(Object.fromEntries(paths.map((path) => [path, CONTENT]))));

function withField(zip, offset, value) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(value, at + offset);
  return zip;
}

test.each([
  ['UTF-8 without its flag', '叶轮正面.png', (name) => Buffer.from(name)],
  ['GBK', '产品图片/叶轮.png', (name) => encoded(name, 'gbk')],
  ['GBK', '叶轮.png', (name) => encoded(name, 'gbk')],
  ['GBK', 'NH-100_爆炸图.png', (name) => encoded(name, 'gbk')],
  ['code page 866', 'Фото/Рабочее колесо.png', (name) => encoded(name, 'ibm866')],
  ['code page 437', 'Pièces détachées.png', () => Buffer.from('Pi\x8Aces d\x82tach\x82es.png', 'latin1')],
  ['a path with backslashes', 'a/b.png', () => Buffer.from('a\\b.png')],
])('a name in %s is read as %s', async (_, name, encode) => {
  const raw = Buffer.from(encode(name)).toString('latin1');
  const standIn = 'x'.repeat(raw.length);
  const zip = Buffer.from(zipOf(standIn).toString('latin1').replaceAll(standIn, raw), 'latin1');
  expect(await open(zip)).toEqual([name]);
});

test('a name that states its encoding is not guessed at', async () => {
  expect(await open(zipOf('Ø50×2.png', 'folder/'))).toEqual(['Ø50×2.png']);
});

const tooMany = () =>
  zipSync(
    Object.fromEntries(Array.from({ length: MEDIA_LIMITS.files + 1 }, (_, at) => [`${at}.png`, CONTENT])),
    { level: 0 },
  );

test.each([
  ['a path that climbs out', () => zipOf('ok.png', 'a/../../b.png'), 'media.leavesZip'],
  ['a path that climbs out on Windows', () => zipOf('..\\b.png'), 'media.leavesZip'],
  ['an absolute path', () => zipOf('/b.png'), 'media.leavesZip'],
  ['a drive letter', () => zipOf('C:/b.png'), 'media.leavesZip'],
  ['a very long path', () => zipOf('a'.repeat(3000)), 'media.longPath'],
  ['too many files', tooMany, 'media.tooManyFiles'],
  [
    'too much to unpack',
    () => withField(zipOf('a.png', 'b.png'), UNPACKED_SIZE, 2 ** 31),
    'media.unpacksTooLarge',
  ],
  ['its end missing', () => zipOf('a.png').subarray(0, 100), 'media.damagedZip'],
  ['no bytes', () => Buffer.alloc(0), 'media.damagedZip'],
])('a ZIP with %s is refused whole', async (_, make, messageKey) => {
  await expect(open(make())).rejects.toMatchObject({ messageKey });
});

test.each([
  ['a wrong checksum', CHECKSUM, 1, 'media.damagedEntry'],
  ['more bytes than it states', UNPACKED_SIZE, 10, 'media.damagedEntry'],
  ['a password', FLAGS, 0x00_08_00_01, 'media.encrypted'],
])('a file with %s is refused when it is read', async (_, field, value, messageKey) => {
  const [refusal] = await open(withField(zipOf('a.step'), field, value), (files) =>
    Promise.all(files.map(({ read }) => read().catch((error) => error))),
  );
  expect(refusal).toMatchObject({ messageKey });
});
