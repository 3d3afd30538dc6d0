// Raw pieces of a canvas, as editors write them.
import { checkForPublishing } from '../../engine/check';
import { createRegistry } from '../../engine/registry';

export const blankLink = { selsectValue: '', selectName: '', typeText: '', url: '' };

export const storeLink = (shopId, selectName = '') => ({
  selsectValue: '/shop',
  typeText: '店辅',
  selectName,
  data: { shopId, shopName: selectName },
});

const category = (id, categoryName, childs = []) => ({
  id,
  categoryName,
  classifyImage: `/category-${id}.svg`,
  childs,
});

/** A reply to `canvas/getClassify`. */
export const categoryTree = [
  category(1, 'Pumps', [category(11, 'Slurry pumps', [category(111, 'Horizontal')])]),
  category(2, 'Wear parts', [category(21, 'Impellers')]),
];

/** The paths, from a block's content, of what stops it from being published. */
export function obstaclesTo(definition, componentContent) {
  const { blocks } = checkForPublishing(
    [{ type: definition.type, componentContent }],
    createRegistry([definition]),
  );
  return blocks[0].problems.map(({ path }) => path.replace('componentContent.', ''));
}

export const hrefsIn = (element) =>
  [...element.querySelectorAll('a')].map((anchor) => decodeURIComponent(anchor.getAttribute('href')));

export const picturesIn = (element) =>
  [...element.querySelectorAll('img')].map((img) => img.getAttribute('src'));
