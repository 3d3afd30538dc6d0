import { sql } from 'drizzle-orm';
import { getListing } from '../../services/contract/catalogue/listing';
import { product } from '../../services/demo/catalogue/products';
import { db } from '../../services/server/platform/context';
import { rowsOf } from '../support/backups';
import { FIRST_ID, growCatalogue } from '../support/grow-catalogue';
import type { TestMall } from '../support/mall';
import { DATABASES, startMallOn } from './databases';
import { interleave, median, millisecondsOf, percentile, report } from './report';

const SIZES = [10_000, 100_000];
const filtered = {
  inStock: 1,
  filter: JSON.stringify({ material: ['natural rubber'], weight: { min: 10, max: 300, unit: 'kg' } }),
};

const CALLS = [
  {
    name: 'Impellers for one pump',
    rounds: 60,
    params: { classifyId: 31, pumpId: product('heavyDuty', 'NH-100').id },
  },
  { name: 'Wear parts', rounds: 60, params: { classifyId: 3 } },
  { name: 'Wear parts, as a grid', rounds: 60, params: { classifyId: 3, view: 'grid' } },
  { name: 'The whole catalogue', rounds: 60, params: {} },
  {
    name: 'Wear parts, with counts but no filter',
    rounds: 60,
    params: { classifyId: 3, inStock: 0, filter: '' },
  },
  { name: 'Wear parts, sorted by price', rounds: 20, params: { classifyId: 3, type: 1 } },
  { name: 'Wear parts in a price range', rounds: 8, params: { classifyId: 3, minMoney: 100 } },
  { name: 'A common word, not searched before', rounds: 8, params: { search: 'impeller' } },
] as const;

/** Each copy gets its original's options, technical data and pumps, a weight of its own, and some no stock. */
const describeCopies = (mall: TestMall) =>
  mall.run(async () => {
    const run = (query: string) => rowsOf(db(), query);
    const originals = `(select *, row_number() over (order by id) - 1 as place
                        from products where on_sale and id < ${FIRST_ID})`;
    const copied = `${originals} original`;
    const isCopy = (id: string) =>
      `${id} > ${FIRST_ID} and (${id} - ${FIRST_ID}) % (select count(*)::int from ${originals} o) = place`;
    await run(`
      update products copy set options = original.options, technical_data = jsonb_set(
        original.technical_data, '{-1,value}', to_jsonb((1 + copy.id::bigint * 7919 % 4001 / 10.0)::numeric(5, 1) || ' kg'))
      from ${copied} where ${isCopy('copy.id')}`);
    await run(`
      update skus set stock = skus.id % 11, value_codes = (
        select coalesce(jsonb_agg(option -> 'values' -> (skus.id / 7 % jsonb_array_length(option -> 'values')) -> 'code'), '[]')
        from jsonb_array_elements(options) as option)
      from products where products.id = product_id and skus.id > ${FIRST_ID}`);
    await run(`
      insert into fitments (pump_id, sku_id)
      select pump_id, copy.id from skus copy, ${copied},
        (select distinct product_id, pump_id from fitments join skus on id = sku_id) fits
      where fits.product_id = original.id and ${isCopy('copy.id')}`);
    await run('vacuum analyze');
  });

test.for(DATABASES)('a filtered page with counts at two sizes: %s', async (database) => {
  const malls = [];
  for (const size of SIZES) {
    const mall = await startMallOn(database);
    onTestFinished(() => mall.close());
    await growCatalogue(mall, size);
    await describeCopies(mall);
    const buyer = await mall.as('buyer@example.com');
    malls.push({ size, mall, buyer, loading: await millisecondsOf(() => buyer.call(getListing, {})) });
  }

  const rowOf = (name: string, calls: number, samples: number[][]) => {
    const [small, large] = samples.map((times) => percentile(times, 0.95));
    return {
      Call: name,
      Calls: calls,
      'p95 at 10,000, ms': small.toFixed(1),
      'p95 at 100,000, ms': large.toFixed(1),
      Ratio: (large / small).toFixed(2),
      'Ratio of medians': (median(samples[1]) / median(samples[0])).toFixed(2),
    };
  };
  const rows = [];
  for (const { name, rounds, params } of CALLS) {
    // No reply or count is kept, so the calls may repeat. Only a keyword's matches are, until the search index is written.
    const samples = await interleave(malls, rounds, async ({ buyer, mall }) => {
      await mall.run(() => db().execute(sql`delete from search_entries where false`));
      return millisecondsOf(async () =>
        expect((await buyer.call(getListing, { ...filtered, ...params })).list.length).toBeGreaterThan(0),
      );
    });
    rows.push(rowOf(name, rounds, samples));
  }

  const narrowing = await interleave(malls, 60, ({ buyer }) =>
    millisecondsOf(() => buyer.call(getListing, { ...filtered, search: 'impeller' })),
  );
  rows.push(rowOf('The same word, with its matches kept', 60, narrowing));

  const afterSales = await interleave(malls, 60, async ({ buyer, mall, size }, round) => {
    const id = FIRST_ID + 1 + ((round * 4993) % size);
    await mall.run(() => db().execute(sql`update products set units_sold = units_sold + 1 where id = ${id}`));
    return millisecondsOf(() => buyer.call(getListing, { ...filtered, classifyId: 3 }));
  });
  rows.push(rowOf('Wear parts, just after a sale', 60, afterSales));
  rows.push(
    rowOf(
      'Loading the index, once for each process',
      1,
      malls.map(({ loading }) => [loading]),
    ),
  );
  report(`Filters, ${database}`, rows);
});
