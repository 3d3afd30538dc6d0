// Every change takes the import's lock and then reads the tree, so two moves cannot make a cycle between them.
import { count, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Translations } from '../../../../../../i18n/languages';
import type { ParamsOf } from '../../../../../contract/endpoint';
import * as api from '../../../../../contract/staff/categories';
import {
  categoryTree,
  findCategory,
  flatten,
  type CategoryNode,
} from '../../../../catalogue/categories/category-tree';
import { indexProducts } from '../../../../catalogue/search/search-index';
import { idsOf } from '../../../../platform/collections';
import { db, now } from '../../../../platform/context';
import { found, invalid } from '../../../../platform/errors/refusal';
import { writeRows } from '../../../../platform/queries/bulk-write';
import { categories } from '../../../../schema/catalogue/categories';
import { products } from '../../../../schema/catalogue/products';
import { lockCatalogue } from '../../../catalogue-files/import/catalogue-writer';
import { foldName } from '../../../catalogue-files/model/name-matcher';
import { route } from '../../../routing/route';
import { staffAction } from '../../../routing/staff-action';
import { assertUnchanged, revisionOf } from '../revision';
import { upsert } from './upsert';

const categoryRevision = ({ parentId, name, image }: CategoryNode) => revisionOf([parentId, name, image]);

const existing = async (id: number) => found(await findCategory(id), 'category.gone');

const childrenOf = async (parentId: number | null) =>
  parentId ? (await existing(parentId)).children : categoryTree();

async function unchanged(id: number, revision: string | undefined): Promise<CategoryNode> {
  const category = await existing(id);
  assertUnchanged(revision, categoryRevision(category));
  return category;
}

function assertFitsUnder(parent: CategoryNode, category: CategoryNode | undefined): void {
  const moved = category ? flatten([category]) : [];
  if (moved.some(({ id }) => id === parent.id)) throw invalid('category.underItself');
  const levelsBelow = Math.max(0, ...moved.map(({ depth }) => depth - (category?.depth ?? 0)));
  if (parent.depth + 1 + levelsBelow > api.CATEGORY_LEVELS)
    throw invalid('category.tooDeep', { limit: api.CATEGORY_LEVELS });
}

/** A catalogue file knows a category only by its name, in any language. */
function assertNameFree(name: Translations, siblings: CategoryNode[]): void {
  const taken = new Set(siblings.flatMap((sibling) => Object.values(sibling.name).map(foldName)));
  const twin = Object.values(name).find((text) => taken.has(foldName(text)));
  if (twin) throw invalid('category.nameTaken', { name: twin });
}

async function save({ id, revision, image, ...sent }: ParamsOf<typeof api.saveCategory>) {
  const current = id ? await unchanged(id, revision) : undefined;
  const parentId = sent.parentId || null;
  const name = Object.fromEntries(Object.entries(sent.name).filter(([, text]) => text));
  const siblings = (await childrenOf(parentId)).filter((sibling) => sibling.id !== id);
  const isMoved = current?.parentId !== parentId;
  if (isMoved && parentId) assertFitsUnder(await existing(parentId), current);
  assertNameFree(name, siblings);

  const position = current && !isMoved ? current.position : (siblings.at(-1)?.position ?? -1) + 1;
  const savedId = await upsert(
    categories,
    current,
    { parentId, name, image, position },
    { code: randomUUID() },
  );
  // The search index holds each product's category by name.
  if (current && !isDeepStrictEqual(name, current.name)) {
    const own = await db().select({ id: products.id }).from(products).where(eq(products.categoryId, savedId));
    await indexProducts(idsOf(own));
  }
  return { id: savedId };
}

async function reorder({ id, beforeId }: ParamsOf<typeof api.reorderCategory>) {
  const category = await existing(id);
  const others = (await childrenOf(category.parentId)).filter((sibling) => sibling.id !== id);
  const index = idsOf(others).indexOf(beforeId);
  if (index < 0) throw invalid('category.notSiblings');
  const ordered = others.toSpliced(index, 0, category);
  await writeRows(
    categories,
    ordered.map((each, position) => ({ id: each.id, code: each.code, position })),
    'id',
  );
}

async function remove({ id, revision, moveToId }: ParamsOf<typeof api.deleteCategory>) {
  const { children } = await unchanged(id, revision);
  if (children.length > 0) throw invalid('category.hasChildren', { count: children.length });
  const isOwn = eq(products.categoryId, id);
  if (moveToId && moveToId !== id) {
    const categoryId = (await existing(moveToId)).id;
    const moved = await db()
      .update(products)
      .set({ categoryId, updatedAt: now() })
      .where(isOwn)
      .returning({ id: products.id });
    await indexProducts(idsOf(moved));
  }
  const left = await db().$count(products, isOwn);
  if (left > 0) throw invalid('category.hasProducts', { count: left });
  await db().delete(categories).where(eq(categories.id, id));
}

const locked =
  <Params, Result>(change: (params: Params) => Promise<Result>) =>
  async ({ params }: { params: Params }) => {
    await lockCatalogue();
    return change(params);
  };

export const categoryEditorRoutes = [
  route(api.getCategoryRecords, async () => {
    const rows = await db()
      .select({ id: products.categoryId, products: count() })
      .from(products)
      .groupBy(products.categoryId);
    const counts = new Map(rows.map((row) => [row.id, row.products]));
    return flatten(await categoryTree()).map((category) => ({
      ...category,
      productCount: counts.get(category.id),
      revision: categoryRevision(category),
    }));
  }),
  staffAction(api.saveCategory, locked(save)),
  staffAction(api.reorderCategory, locked(reorder)),
  staffAction(api.deleteCategory, locked(remove)),
];
