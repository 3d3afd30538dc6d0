// The warnings are compared with what the blocks really draw, so a view cannot drop items without one.
import { cleanup } from '@testing-library/react';
import { MallCanvas } from '../../../blocks/mall-canvas';
import { registry } from '../../../blocks/registry';
import { fieldOf, loadView, parseCanvas, shapeOf } from '../../../engine';
import { storeLink } from '../../../tests/support/canvas-parts';
import { renderInMall } from '../../../tests/support/render';
import { HOME } from '../draft/place';
import { analyseBlock } from './analyse-block';
import { isError } from './finding';
import { hiddenItemFindings } from './hidden-item-findings';

const STORE = { ...HOME, type: 3, shopId: 1 };
const ids = (count) => Array.from({ length: count }, (_, index) => index + 1);

function warningsOf(raw, place = HOME, productCount = 0) {
  const { hiddenItems, references } = analyseBlock(raw, place, {});
  return hiddenItemFindings(hiddenItems, references, () => ({ productCount }));
}

async function elementsDrawn(raw) {
  const { blocks } = parseCanvas([raw], { registry });
  await loadView(blocks[0].definition);
  const replies = { '/canvas/getClassify': [], '/canvas/getNotices': [] };
  const { container } = await renderInMall(<MallCanvas blocks={blocks} page={{ kind: 'home' }} />, {
    replies,
  });
  await expect.poll(() => container.querySelector('[data-block] *'), { interval: 5 }).not.toBeNull();
  await expect.poll(() => container.querySelector('[aria-busy=true]'), { interval: 5 }).toBeNull();
  const count = container.querySelectorAll('*').length;
  cleanup();
  return count;
}

const SAMPLES = {
  text: 'Pump',
  paragraph: 'Pump',
  file: '/pump.pdf',
  image: '/pump.svg',
  link: storeLink(1),
};

/** Every list of every block that needs no data to be drawn, with the fields of a complete item. */
const LISTS = registry.blocks
  .filter(({ requires }) => !requires)
  .flatMap(({ type, content }) =>
    Object.entries(shapeOf(content)).flatMap(([name, schema]) => {
      const fields = Object.entries(fieldOf(schema)?.control.item ?? {})
        .map(([key, field]) => [key, SAMPLES[fieldOf(field).control.kind]])
        .filter(([, sample]) => sample);
      return fields.length > 0 ? [{ type, name, fields }] : [];
    }),
  );

describe.each(LISTS)('$type $name', ({ type, name, fields }) => {
  const complete = Object.fromEntries(fields);
  const blockOf = (items, settings) => ({ type, componentContent: { ...settings, [name]: items } });
  const isDropped = async (items, settings) =>
    (await elementsDrawn(blockOf(items, settings))) ===
    (await elementsDrawn(blockOf(items.slice(0, -1), settings)));

  test('an incomplete item has a problem exactly when it is not drawn', async () => {
    for (const item of [{}, ...fields.map((field) => Object.fromEntries([field]))]) {
      const raw = blockOf([complete, item]);
      const hasWarning = warningsOf(raw).some(({ path }) => path[2] === 1);
      const hasError = analyseBlock(raw, HOME, {}).findings.some(isError);
      const dropped = await isDropped([complete, item]);
      expect({ item, reported: hasWarning || (dropped && hasError) }).toEqual({ item, reported: dropped });
    }
  });

  test.each([{}, { layoutType: 'L1R2', productRowNum: 2, showMore: false }])(
    'a long list has a warning exactly when it is cut: %j',
    async (settings) => {
      const items = ids(9).map(() => complete);
      expect(warningsOf(blockOf(items, settings)).length > 0).toBe(await isDropped(items, settings));
    },
  );
});

const picked = (count, more) => ({ productData: { productIdList: ids(count) }, ...more });
const SLIDER = { arrangeType: '横向滑动' };

test.each([
  ['productList', picked(4), []],
  ['productList', picked(6), ['shelf 4/6']],
  ['productList', picked(6, { productRowNum: 2 }), []],
  ['productList', picked(6, { showMore: true }), ['viewAll 4/6']],
  ['productList', picked(99, SLIDER), []],
  ['productList', picked(100, SLIDER), ['limit 99/100']],
  ['productList', { productData: { sourceType: '2', categoryId: 1, productIdList: ids(6) } }, []],
  ['newProduct', picked(100), ['limit 99/100']],
  ['coupon', { selectedCoupon: ids(100) }, ['limit 99/100']],
  ['spikeList', { shopSeckillId: [1] }, []],
  ['spikeList', { shopSeckillId: [1, 2] }, ['oneAtATime 1/2']],
  ['priceList', { priceId: 1 }, ['shelf 4/5']],
  ['priceList', { priceId: 1, ...SLIDER }, []],
  ['groupList', { shopGroupWorkId: 1, productNum: 2 }, ['shelf 2/5']],
  ['groupList', {}, [expect.stringMatching(/^block/)]],
  ['header', { bannerShow: false, bannerData: [{}] }, []],
])('%s with %j on a store page, whose campaigns have 5 products', (type, componentContent, expected) => {
  const brief = (key, { limit, count }) => `${key.split('.').at(-1)} ${limit}/${count}`;
  expect(warningsOf({ type, componentContent }, STORE, 5).map(({ message }) => message(brief))).toEqual(
    expected,
  );
});
