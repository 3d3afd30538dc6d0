// This file finds the pump model that a cell names.
import { eq, inArray } from 'drizzle-orm';
import { groupBy, uniqueBy } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { normaliseText } from '../../../platform/normalise-text';
import { fitments } from '../../../schema/catalogue/parts';
import { products, skus } from '../../../schema/catalogue/products';
import { mayDifferInSize } from '../../quick-order/near-match';

/** A model's designation has at most this many words. */
const MAX_WORDS = 4;

/** The runs of a name's words that have a digit, such as `NH-100` in “Slurry pump NH-100”. */
function designationsIn(name: string): string[] {
  const words = name.split(/[\s,()（）]+|\p{Script=Han}+/u).filter(Boolean);
  const runs = words.flatMap((_, start) =>
    words.slice(start, start + MAX_WORDS).map((__, index) => words.slice(start, start + index + 1).join(' ')),
  );
  return runs.filter((run) => /\d/.test(run));
}

/** Loads the products that have a parts list. A text names one by its code, a part number or its name. */
export async function loadModels() {
  const rows = await db()
    .select({ id: products.id, code: products.code, name: products.name, partNumber: skus.partNumber })
    .from(products)
    .leftJoin(skus, eq(skus.productId, products.id))
    .where(inArray(products.id, db().select({ id: fitments.pumpId }).from(fitments)))
    .orderBy(products.id);
  const models = uniqueBy(rows, ({ id }) => id);

  function indexBy(among: typeof rows, textsOf: (model: (typeof rows)[number]) => string[]) {
    const named = among.flatMap((model) => textsOf(model).map((text) => ({ model, text })));
    return groupBy(named, ({ text }) => normaliseText(text));
  }
  const indexes = [
    indexBy(rows, ({ code, partNumber, name }) => [code, partNumber ?? code, ...Object.values(name)]),
    indexBy(models, ({ name }) => Object.values(name).flatMap(designationsIn)),
  ];

  return {
    byId: new Map(models.map((model) => [model.id, model])),
    /** A whole name or number wins over a part of a name. */
    named(written: string) {
      const matches = indexes.map((index) =>
        (index.get(normaliseText(written)) ?? []).filter(({ text }) => !mayDifferInSize(written, text)),
      );
      const best = matches.find(({ length }) => length > 0) ?? [];
      return uniqueBy(
        best.map(({ model }) => model),
        ({ id }) => id,
      );
    },
  };
}

export type Models = Awaited<ReturnType<typeof loadModels>>;
