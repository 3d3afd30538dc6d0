import type { BlockProps } from '../../engine';
import { BlockFrame } from '../kit/block-frame';
import { categoryHref, findCategory } from '../kit/category-tree';
import { CardGrid, PictureCard } from '../kit/picture-card';
import { Skeleton } from '../kit/skeleton';
import type block from './block';

/** One row while the tiles stay a good size, then rows as even as can be. */
const columnsFor = (count: number) => Math.max(3, Math.ceil(count / Math.ceil(count / 6)));

export default function CategoryList({ content, data: tree = [], loading }: BlockProps<typeof block>) {
  const tiles = content.categoryData.flatMap(({ id, name, img, alt, sourceIndex }) => {
    const category = findCategory(tree, id);
    const title = name || category?.categoryName || '';
    const src = img || category?.classifyImage || '';
    const linkObj = id ? { href: categoryHref({ id, categoryName: title }), name: title } : null;
    return src || (id && (title || loading)) ? [{ sourceIndex, title, src, alt, linkObj }] : [];
  });
  if (tiles.length === 0) return null;

  return (
    <BlockFrame content={content}>
      <CardGrid columns={columnsFor(tiles.length)}>
        {tiles.map((tile) =>
          loading ? (
            <Skeleton key={tile.sourceIndex} ratio={1} />
          ) : (
            <PictureCard key={tile.sourceIndex} tile item={tile} src={tile.src} ratio={5 / 4} />
          ),
        )}
      </CardGrid>
    </BlockFrame>
  );
}
