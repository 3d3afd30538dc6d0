import { getDocuments } from '../../services/contract/catalogue/documents';
import { Code } from '../../services/contract/codes';
import { getLibraryFiles } from '../../services/contract/content/library';
import { getProductRecords, saveProduct } from '../../services/contract/staff/catalogue';
import {
  checkCatalogue,
  exportCatalogue,
  importCatalogue,
} from '../../services/contract/staff/catalogue-files';
import * as api from '../../services/contract/staff/media';
import { removeUnconfirmedMedia } from '../../services/server/api/catalogue-files/media/stage-files';
import { removeUnusedUploads } from '../../services/server/people/uploads/clean-up';
import { db } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { products } from '../../services/server/schema/catalogue/products';
import { files } from '../../services/server/schema/people/files';
import { asCsv, linesOf } from '../support/catalogue-lines';
import { startMall } from '../support/mall';
import { PDF_FILE, pictureNumbered, STEP_FILE, zipFileOf } from '../support/media';

const mall = await startMall({ demo: false });
afterAll(() => mall.close());
let staff = await mall.newBuyer({ role: 'staff', staffRoles: ['administrator'] });

const [ONE, TWO, THREE] = await Promise.all([1, 2, 3].map((number) => pictureNumbered(number)));

const partLine = (number, more = {}) => ({
  'Part number': number,
  Name: `Part ${number}`,
  Shop: 'Works',
  Category: 'Spares',
  'Price (USD)': '10',
  ...more,
});
const importLines = (...lines) => staff.call(importCatalogue, { file: asCsv(lines) });
const product = async (code) =>
  (await staff.call(getProductRecords, { search: code, pageSize: 50 })).list.find(
    (each) => each.code === code,
  );
const stage = async (file) => (await staff.call(api.uploadMedia, { file })).files;
const verdictsOf = (reply) => Object.fromEntries(reply.files.map(({ path, verdict }) => [path, verdict]));
const awaited = async () => (await staff.call(api.getAwaitedFiles)).list.map(({ name }) => name);
const countFiles = () => mall.run(() => db().$count(files));
const urlOf = async (title) => (await staff.call(getLibraryFiles, { search: title })).list[0].url;

/** Uploads and saves a ZIP, and checks that the dry run foretold the result. */
async function place(content) {
  const staged = (await stage(content instanceof File ? content : zipFileOf(content))).filter(({ id }) => id);
  const checked = await staff.call(api.checkMedia, { files: staged });
  expect(await staff.call(api.placeMedia, { files: staged })).toEqual(checked);
  return verdictsOf(checked);
}

test('an empty mall gets 200 products with their pictures in two uploads, and a repeat changes nothing', async () => {
  const numbers = Array.from({ length: 200 }, (_, index) => index);
  const isNamedInSheet = (number) => number % 2 === 0;
  const lines = numbers.map((number) =>
    partLine(`P-${number}`, { Pictures: isNamedInSheet(number) ? `IMG_${number}.jpg` : '' }),
  );
  const zip = {};
  for (const number of numbers)
    zip[isNamedInSheet(number) ? `Photos/img_${number}.JPG` : `Photos/p-${number}.jpg`] =
      await pictureNumbered(number, 'jpeg');

  expect((await importLines(...lines)).notes).toEqual([
    expect.stringContaining('not been uploaded yet: 100'),
  ]);
  expect(Object.values(await place(zip))).toEqual(numbers.map(() => 'added'));

  const stored = await mall.run(() => db().select().from(products).orderBy(products.id));
  const titles = new Map();
  for (const page of [1, 2])
    for (const { url, title } of (await staff.call(getLibraryFiles, { page, pageSize: 100 })).list)
      titles.set(url, title);
  expect(stored.map(({ images }) => images.map((url) => `Photos/${titles.get(url)}`))).toEqual(
    Object.keys(zip).map((path) => [path]),
  );
  expect((await mall.app.request(stored[199].images[0])).headers.get('Content-Type')).toBe('image/webp');
  expect(await awaited()).toEqual([]);

  const filesBefore = await countFiles();
  expect(new Set(Object.values(await place(zip)))).toEqual(new Set(['unchanged']));
  expect(await importLines(...lines)).toMatchObject({ changeCount: 0, notes: [] });
  expect(await mall.run(() => db().select().from(products).orderBy(products.id))).toEqual(stored);
  expect(await countFiles()).toBe(filesBefore);
});

test('names say where files go, and one bad file does not lose the others', async () => {
  await importLines(
    partLine('NH-100'),
    partLine('CL-2/5'),
    partLine('IMP-R', { 'Product code': 'IMP', Name: 'Impeller', Options: 'Material: Rubber' }),
    partLine('IMP-C', { 'Product code': 'IMP', Name: 'Impeller', Options: 'Material: Chrome' }),
    ...['SEAL', 'SEAL-2', 'TWIN'].map((number) => partLine(number)),
    partLine('TWIN', { 'Product code': 'TWIN-B', Shop: 'Other works' }),
  );
  const zip = zipFileOf({
    'all/': new Uint8Array(),
    'all/NH-100_10.png': THREE,
    'all/NH-100_2.PNG': TWO,
    'all/nh-100.png': ONE,
    'all/NH-100_drawing.png': ONE,
    'all/NH-100.pdf': PDF_FILE,
    'all/NH-100 manual.pdf': PDF_FILE,
    'all/NH-100.STEP': STEP_FILE,
    'all/NH-100-2.png': ONE,
    'all/CL-2_5/1.png': ONE,
    'all/SEAL/1.png': TWO,
    'all/IMP-R.png': ONE,
    'all/IMP-R (2).png': TWO,
    'all/SEAL_2.png': ONE,
    'all/TWIN.png': ONE,
    'old/IMP-C.png': ONE,
    'new/IMP-C.png': TWO,
    'all/IMP.png': ONE.subarray(0, 50),
    'all/IMP.dwg': PDF_FILE,
    'all/IMP.jpg': PDF_FILE,
    'all/IMP.pdf': new Uint8Array(),
    'all/notes.txt': ONE,
    'all/huge.dwg': new Uint8Array(api.MEDIA_LIMITS.fileBytes + 1),
    'all/Thumbs.db': ONE,
    'all/.DS_Store': ONE,
    '__MACOSX/all/._nh-100.png': TWO,
  });
  const uploaded = await staff.call(api.uploadMedia, { file: zip });
  expect(uploaded.systemFiles).toBe(3);
  expect(uploaded.files.filter(({ id }) => !id).map(({ path, problem }) => [path, problem])).toEqual([
    ['all/IMP.png', expect.stringContaining('not the PNG file')],
    ['all/IMP.dwg', expect.stringContaining('not the DWG file')],
    ['all/IMP.jpg', expect.stringContaining('not the JPG file')],
    ['all/IMP.pdf', expect.stringContaining('empty')],
    ['all/notes.txt', expect.stringContaining('Only JPEG')],
    ['all/huge.dwg', expect.stringContaining('larger than 25 MB')],
  ]);
  await staff.call(api.checkMedia, { files: uploaded.files.filter(({ id }) => id) });
  expect((await product('NH-100')).images).toEqual([]);

  const verdicts = await place(zip);
  expect(Object.entries(verdicts).filter(([, verdict]) => verdict !== 'added')).toEqual([
    ['all/NH-100-2.png', 'unmatched'],
    ['all/SEAL_2.png', 'ambiguous'],
    ['all/TWIN.png', 'ambiguous'],
    ['old/IMP-C.png', 'sameName'],
    ['new/IMP-C.png', 'sameName'],
  ]);
  const pump = await product('NH-100');
  expect(pump.images).toEqual(await Promise.all(['nh-100.png', 'NH-100_2.', 'NH-100_10'].map(urlOf)));
  expect(pump.drawing.image).toBe(await urlOf('NH-100_drawing'));
  const documents = await mall.visitor.call(getDocuments, { productId: pump.id });
  expect(documents.map(({ title, fileName }) => [title, fileName])).toEqual([
    ['Datasheet', 'NH-100.pdf'],
    ['Manual', 'NH-100 manual.pdf'],
    ['CAD file (STEP)', 'NH-100.STEP'],
  ]);
  expect(Buffer.from(await (await mall.app.request(documents[2].url)).arrayBuffer())).toEqual(STEP_FILE);
  const impeller = await product('IMP');
  expect(impeller.variants.map(({ image }) => image)).toEqual([await urlOf('IMP-R.png'), '']);
  expect(impeller.images).toEqual([await urlOf('IMP-R (2)')]);
  expect([(await product('CL-2/5')).images.length, (await product('SEAL')).images.length]).toEqual([1, 1]);
  expect(Object.values(await place(zip))).not.toContain('added');

  expect(await place(new File([THREE], 'NH-100_2.png'))).toEqual({ 'NH-100_2.png': 'replaced' });
  expect((await product('NH-100')).images).toEqual([
    pump.images[0],
    await urlOf('NH-100_2.'),
    pump.images[2],
  ]);
  expect(await urlOf('NH-100_2.')).not.toBe(pump.images[1]);
});

test('a sheet may name files before or after they come, and they keep its order', async () => {
  expect(await place({ 'side.png': TWO })).toEqual({ 'side.png': 'unmatched' });
  const hotspots = '#1 10/20,5 | #2 100/0';
  await importLines(
    partLine('QX-50', {
      Pictures: 'front.png,Side.PNG | back.png',
      'Exploded view': 'qx.png',
      Hotspots: hotspots,
    }),
  );
  const waiting = await product('QX-50');
  expect(waiting.images).toEqual([await urlOf('side.png')]);
  expect(await awaited()).toEqual(['back.png', 'front.png', 'qx.png']);

  // Neither the product's form, a stock update nor an export and its import loses what is awaited.
  await staff.call(saveProduct, waiting);
  await importLines({ 'Part number': 'QX-50', Stock: '4' });
  const exported = linesOf(await staff.call(exportCatalogue, { format: 'csv' })).at(-1);
  expect(exported).toMatchObject({
    Pictures: `front.png | ${waiting.images[0]} | back.png`,
    'Exploded view': 'qx.png',
    Hotspots: '#1 10/20.5 | #2 100/0',
  });
  await place({ 'back.png': THREE });
  await place({ 'front.png': ONE, 'qx.png': ONE });
  expect((await importLines(exported)).changeCount).toBe(0);

  expect(await product('QX-50')).toMatchObject({
    images: await Promise.all(['front.png', 'side.png', 'back.png'].map(urlOf)),
    drawing: {
      image: await urlOf('qx.png'),
      hotspots: [
        { position: 1, x: 10, y: 20.5 },
        { position: 2, x: 100, y: 0 },
      ],
    },
  });
  await importLines({ 'Part number': 'QX-50', 'Exploded view': '-', Hotspots: '-' });
  expect((await product('QX-50')).drawing).toEqual({ image: '', hotspots: [] });
});

test.each([
  ['Pictures', 'manual.pdf', 'ends in jpg'],
  ['Pictures', 'C:\\photos\\a.jpg', 'without a folder'],
  ['CAD files', 'a.jpg', 'ends in step'],
  ['Exploded view', 'a.png | b.png', 'takes one picture'],
  ['Hotspots', '#1 101/5', 'not a hotspot'],
  ['Hotspots', '10/20', 'not a hotspot'],
])('%s: %s is a problem', async (column, cell, message) => {
  const { problems } = await staff.call(checkCatalogue, {
    file: asCsv([partLine('BAD-1', { [column]: cell })]),
  });
  expect(problems).toMatchObject([{ row: 2, message: expect.stringContaining(message) }]);
});

test('a ZIP with a path that leaves it, or one that is too long, is refused before anything is stored', async () => {
  const before = await countFiles();
  const file = zipFileOf({ 'ok.png': ONE, 'a/../../b.png': ONE });
  expect((await staff.attempt(api.uploadMedia, { file })).message).toContain('“a/../../b.png” leads out');
  const headers = { Authorization: staff.token, 'Content-Length': String(2 * api.MEDIA_LIMITS.zipBytes) };
  const reply = await mall.app.request(`/api${api.uploadMedia.path}`, { method: 'POST', headers, body: 'x' });
  expect(await reply.json()).toMatchObject({ code: Code.tooLarge });
  expect(await countFiles()).toBe(before);
});

test('a form with no file, or one that breaks off, is refused', async () => {
  const headers = { Authorization: staff.token, 'Content-Type': 'multipart/form-data; boundary=b' };
  const body = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\nPK';
  const reply = await mall.app.request(`/api${api.uploadMedia.path}`, { method: 'POST', headers, body });
  expect(await reply.json()).toMatchObject({ code: Code.parameterInvalid });
  expect(await staff.attempt(api.uploadMedia)).toMatchObject({ code: Code.parameterMissing });
  expect(mall.errors).toEqual([]);
});

test('the product’s form takes a CAD file, and a caller that does not know the field leaves it', async () => {
  const file = new File(['  0\r\nSECTION\r\n'], 'seal.DXF');
  const { url } = await staff.call(api.uploadCadFile, { file });
  await staff.call(saveProduct, { ...(await product('SEAL')), cadFiles: [url] });
  const { id } = await staff.call(saveProduct, { ...(await product('SEAL')), cadFiles: undefined });
  expect(await mall.visitor.call(getDocuments, { productId: id })).toEqual([
    { title: 'CAD file (DXF)', url, fileName: 'SEAL.dxf' },
  ]);
  expect((await staff.attempt(api.uploadCadFile, { file: new File([ONE], 'a.png') })).message).toContain(
    'must be STEP',
  );
});

test('an upload that is not saved goes after a day, and one that nothing uses after a year', async () => {
  async function sweepAfter(days) {
    mall.clock.advance(days * DAY);
    await mall.run(removeUnconfirmedMedia.run);
    await mall.run(() => removeUnusedUploads({}).run());
    staff = await mall.as(staff.account.email);
  }
  await place({ 'stray.png': ONE });
  const [stray, used] = [await urlOf('stray.png'), (await product('NH-100')).images[0]];
  const unsaved = await stage(new File([TWO], 'TWIN-B.png'));
  expect((await staff.call(getLibraryFiles, { search: 'TWIN-B' })).total).toBe(0);

  await sweepAfter(1.1);
  expect(verdictsOf(await staff.call(api.placeMedia, { files: unsaved }))).toEqual({
    'TWIN-B.png': 'expired',
  });
  expect((await mall.app.request(stray)).status).toBe(200);
  await sweepAfter(365);
  expect([(await mall.app.request(stray)).status, (await mall.app.request(used)).status]).toEqual([404, 200]);
  await importLines(partLine('LATE-1', { Pictures: 'stray.png' }));
  expect(await awaited()).toEqual(['stray.png']);
});
