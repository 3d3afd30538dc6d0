import type { PartRow, RowVerdict } from '../../../contract/staff/erp';
import { findPartsByNumber } from '../../catalogue/parts/supersession';
import type { Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { lockSkus } from '../orders/stock';

/** A row with its variant, and its verdict if it cannot be applied. */
export interface MatchedRow<Row> {
  row: Row;
  skuId: number;
  problem?: Pick<RowVerdict, 'verdict' | 'message'>;
}

/**
 * Finds and locks each row's variant. No number is guessed, since nobody reads a batch before it is applied. Rows
 * that set the same thing, as `targetOf` tells, are all refused: the mall cannot know which is meant.
 */
export async function matchRows<Row extends PartRow>(
  rows: Row[],
  { formatMessage }: Viewer,
  targetOf: (row: Row) => string = () => '',
): Promise<MatchedRow<Row>[]> {
  const parts = await findPartsByNumber(rows.map(({ partNumber }) => partNumber).filter(Boolean));
  const byNumber = groupBy(parts, ({ partNumber }) => partNumber.toUpperCase());

  const matched = rows.map((row): MatchedRow<Row> => {
    const numbered = byNumber.get(row.partNumber.toUpperCase()) ?? [];
    const [skuId, ...others] = numbered
      .map((part) => part.skuId)
      .filter((id) => !row.skuId || id === row.skuId);
    if (!skuId)
      return { row, skuId: 0, problem: { verdict: 'unknown', message: formatMessage('erp.unknown') } };
    if (others.length === 0) return { row, skuId };
    const message = formatMessage('erp.ambiguous', { skuIds: [skuId, ...others].join(', ') });
    return { row, skuId: 0, problem: { verdict: 'ambiguous', message } };
  });

  const found = matched.filter(({ problem }) => !problem);
  for (const same of groupBy(found, ({ row, skuId }) => `${skuId} ${targetOf(row)}`).values()) {
    if (same.length === 1) continue;
    for (const match of same) match.problem = { verdict: 'repeated', message: formatMessage('erp.repeated') };
  }
  await lockSkus(found.map(({ skuId }) => skuId));
  return matched;
}
