import { renderHook, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRegistry, parseBlock, upgradeBlock } from '../../engine';
import { blankLink, categoryTree, hrefsIn, picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import header from './block';

const draw = (content, type = 'header') =>
  renderBlock(header, content, { type, replies: { '/canvas/getClassify': categoryTree } });

const linksOf = async (name) =>
  (await within(screen.getByRole('navigation', { name })).findAllByRole('link')).map(
    (link) => link.textContent,
  );

const SHOP_HEADER = {
  tabShow: true,
  labelList: [
    { name: 'Seals', linkObj: storeLink(4) },
    { name: 'Unlinked', linkObj: blankLink },
  ],
  categoryShow: true,
  category: [
    { id: 11, categoryName: 'An old name', childs: '' },
    { id: 404, categoryName: 'Deleted', childs: '' },
  ],
  bannerData: [
    { bannerUrl: '/pit.svg', linkObj: blankLink },
    { bannerUrl: '', linkObj: blankLink },
  ],
};

const SHOP_HEAD = {
  textAlign: 'center',
  labelShow: true,
  labelList: [{ name: 'Seals', linkObj: storeLink(4) }],
  bannerShow: true,
  bannerUrl: '/pit.svg',
  bannerLinkObj: storeLink(5),
};

const PICKED_TABS = {
  type: 2,
  keyList: ['liner'],
  tabs: [{ name: 'Ours', category: { id: 21, categoryName: 'Impellers' } }],
};

test('a logo, and a tab for each first-level category', async () => {
  await draw({ logoType: 1, imageUrl: '/logo.svg', title: 'Pump works', fontSizeNum: '' });
  expect(screen.getByRole('img', { name: 'Pump works' }).getAttribute('src')).toBe('/logo.svg');
  expect(await linksOf('Sections')).toEqual(['Pumps', 'Wear parts']);
});

test('a text logo has its size, weight and colour', async () => {
  const { wrapper } = await draw({
    logoType: '2',
    imageUrl: '/logo.svg',
    title: 'Pump works',
    fontSizeNum: '30',
    textFontW: 'bold',
    titColor: '#aa3311',
  });
  expect(screen.getByText('Pump works').style).toMatchObject({
    fontSize: '30px',
    fontWeight: 'bold',
    color: '#aa3311',
  });
  expect(picturesIn(wrapper)).toEqual([]);
});

test('searches for what was typed, but not for nothing', async () => {
  const { environment } = await draw({});
  const { result } = renderHook(() => environment.location.searchHook());
  await userEvent.type(screen.getByRole('searchbox'), ' {Enter}');
  expect(result.current).toBe('');
  await userEvent.type(screen.getByRole('searchbox'), 'liner{Enter}');
  expect(result.current).toBe('keyword=liner&searchVal=product');
});

test('shopHeader: its labels, a menu refreshed by id, and its slides', async () => {
  const { wrapper, block } = await draw(SHOP_HEADER, 'shopHeader');
  expect(block.status).toBe('ok');
  expect(await linksOf('Featured categories')).toEqual(['Slurry pumps', 'Horizontal']);
  expect(await linksOf('Sections')).toEqual(['Seals']);
  expect(picturesIn(wrapper)).toEqual(['/pit.svg']);
  expect(screen.queryByRole('search')).toBeNull();
});

test('shopHead: its labels and its one banner, with no request', async () => {
  const { wrapper, block, calls } = await draw(SHOP_HEAD, 'shopHead');
  expect(block.status).toBe('ok');
  expect(hrefsIn(wrapper)).toEqual(['#/store?shopId=4', '#/store?shopId=5']);
  expect(calls.map(({ path }) => path)).not.toContain('/canvas/getClassify');
});

test.each([
  ['shopHeader', { ...SHOP_HEADER, tabShow: false, categoryShow: false, bannerData: [] }],
  ['shopHead', { ...SHOP_HEAD, labelShow: false, bannerShow: false }],
])('%s with every part switched off draws nothing', async (type, content) => {
  expect((await draw(content, type)).wrapper.innerHTML).toBe('');
});

test('the later shape’s keywords are searches', async () => {
  const { block } = await draw({ ...PICKED_TABS, type: 1, toggleTime: 3 });
  expect(block.status).toBe('ok');
  expect(screen.getByRole('link', { name: 'liner' }).getAttribute('href')).toContain('search?keyword=liner');
  expect(await linksOf('Sections')).toEqual(['Pumps', 'Wear parts']);
});

test('the later shape’s picked tabs replace the search box', async () => {
  const { wrapper, block } = await draw(PICKED_TABS);
  expect([block.status, wrapper.textContent]).toEqual(['ok', 'Ours']);
  expect(hrefsIn(wrapper)[0]).toContain('"classifyId":21');
});

test.each([
  ['shopHeader', SHOP_HEADER],
  ['shopHead', SHOP_HEAD],
  ['header', PICKED_TABS],
])('an upgraded %s is current, and reads the same', (type, componentContent) => {
  const registry = createRegistry([header]);
  const old = { type, componentContent };
  const upgraded = parseBlock(upgradeBlock(old, registry), 0, { registry });
  expect(upgraded).toMatchObject({
    type: 'header',
    problems: [],
    content: parseBlock(old, 0, { registry }).content,
  });
});
