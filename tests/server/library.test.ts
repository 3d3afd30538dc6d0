import { Code } from '../../services/contract/codes';
import { CanvasType, PC_TERMINAL } from '../../services/contract/content/canvas';
import * as library from '../../services/contract/content/library';
import { saveCanvas } from '../../services/contract/content/publishing';
import { uploadFile } from '../../services/contract/people/files';
import { startMall } from '../support/mall';
import { PIXEL } from '../support/trade';

let mall;
let staff;
beforeAll(async () => {
  mall = await startMall();
  staff = await mall.as('staff@example.com');
});
afterAll(() => mall.close());

const add = (fileName, content = PIXEL) =>
  staff.call(library.addLibraryFile, { file: new File([content], fileName) });
const titles = async (params) =>
  (await staff.call(library.getLibraryFiles, params)).list.map(({ title }) => title);
const places = ({ name }) => staff.call(library.getFileUses, { name });
const remove = ({ name }) => staff.attempt(library.deleteLibraryFile, { name });
const nameIn = ({ url }) => ({ name: url.split('/').at(-1) });

const publish = (content, more = {}) =>
  staff.call(saveCanvas, {
    terminal: PC_TERMINAL,
    type: CanvasType.custom,
    name: 'Launch',
    json: JSON.stringify([
      { type: 'richText', componentContent: { content: 'Soon', contentI18n: { fr: content } } },
    ]),
    ...more,
  });

test('a file is found by its title or any description, and two translators keep each other’s work', async () => {
  const { name } = await add('Baustelle 100%.gif');
  await staff.call(library.describeLibraryFile, { name, descriptions: { en: 'A flooded quarry' } });
  const saved = await staff.call(library.describeLibraryFile, { name, descriptions: { zh: '被淹的采石场' } });
  expect(saved).toMatchObject({
    kind: 'picture',
    descriptions: { en: 'A flooded quarry', zh: '被淹的采石场' },
  });

  for (const search of ['baustelle', '0%', 'QUARRY flooded', '采石场'])
    expect(await titles({ search })).toEqual(['Baustelle 100%.gif']);
  expect(await titles({ search: 'baustelle', kind: 'document' })).toEqual([]);
});

test('of two edits of one text the second is refused with the first, and a repeat is not', async () => {
  const { name, title } = await add('Pit.gif');
  const seen = { title, descriptions: { en: '', fr: '' } };
  const describe = (edit: object) => staff.attempt(library.describeLibraryFile, { name, seen, ...edit });
  const first = { title: 'North pit', descriptions: { en: 'At dawn' } };
  for (const edit of [first, first, { descriptions: { fr: 'À l’aube' } }])
    expect((await describe(edit)).code).toBe(Code.ok);

  for (const edit of [{ title: 'South pit' }, { descriptions: { en: 'At dusk' } }])
    expect(await describe(edit)).toMatchObject({ code: Code.staleVersion, errorData: first });
});

test('what staff uploaded elsewhere is in the library, and what a buyer uploaded is out of its reach', async () => {
  const file = new File([PIXEL], 'receipt.gif');
  const ours = nameIn(await staff.call(uploadFile, { file }));
  const theirs = nameIn(await (await mall.newBuyer()).call(uploadFile, { file }));
  expect([await titles(ours), await titles(theirs)]).toEqual([[ours.name], []]);

  expect((await staff.attempt(library.describeLibraryFile, { ...theirs, title: 'Mine' })).code).toBe(
    Code.notFound,
  );
  await remove(theirs);
  expect(await mall.visitor.call(library.getMissingFiles, { names: [theirs.name] })).toEqual([]);
});

test('a drawing is kept as it is and only ever saved, and a page or a false video is refused', async () => {
  const drawing = await add('casing.STEP', '<script>ISO-10303-21;</script>');
  const response = await mall.app.request(drawing.url);
  expect([drawing.kind, response.headers.get('Content-Type'), await response.text()]).toEqual([
    'document',
    'application/octet-stream',
    '<script>ISO-10303-21;</script>',
  ]);
  await expect(add('page.html', '<p>')).rejects.toThrow(Code.parameterInvalid);
  await expect(add('film.mp4', '<p>')).rejects.toThrow('not an MP4');
  await expect(add('empty.zip', '')).rejects.toThrow(Code.emptyFile);
});

test('deleting a file that is in use says where; an earlier version does not keep it', async () => {
  const file = await add('pit.gif');
  const page = await publish(`<img src="${file.url}">`, { marketId: 'fr' });
  expect(await places(file)).toEqual([{ place: 'Page: Launch · France', isPast: false }]);
  expect((await remove(file)).message).toContain('Page: Launch · France');

  await publish('Bientôt', { canvasId: page.canvasId });
  expect(await places(file)).toEqual([{ place: 'Earlier version of: Launch', isPast: true }]);
  expect([(await remove(file)).code, (await remove(file)).code]).toEqual([Code.ok, Code.ok]);
  expect((await mall.app.request(file.url)).status).toBe(404);
  expect(await mall.visitor.call(library.getMissingFiles, { names: [file.name, 'logo.svg'] })).toEqual([
    file.name,
  ]);
});

test('a product’s files are in use too, under the product’s name', async () => {
  expect(await places({ name: 'NH-100-datasheet.pdf' })).toEqual([
    { place: expect.stringMatching(/^Product: .*NH-100/), isPast: false },
  ]);
});
