// This file gives each row of a file of pumps its verdict. It saves nothing.
import type { PumpRowStatus, PumpValues } from '../../../../contract/trade/installed-pumps';
import { groupBy, inTurns } from '../../../platform/collections';
import { inIds } from '../../../platform/queries/conditions';
import { formatList, oneLine, truncate } from '../../../platform/shorten-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Table } from '../../../platform/spreadsheets/read-table';
import type { Row } from '../../../platform/spreadsheets/table';
import { fitments } from '../../../schema/catalogue/parts';
import type { InstalledPump } from '../../../schema/trade/installed-pumps';
import type { Viewer } from '../../../people/accounts/viewer';
import { fitmentsWhere } from '../../../catalogue/parts/fitting-parts';
import { tagKey } from '../find';
import { loadVariantNames, type Variants } from '../variant-names';
import { pumpColumns } from './columns';
import { materialReader, partNameIn } from './materials';
import { loadModels } from './models';
import { readRow, textAt, type RowContext } from './read-row';

const ROWS_PER_TURN = 50;

export interface PumpVerdict {
  row: number;
  tag: string;
  status: PumpRowStatus;
  message: string;
  /** The pump that has the tag, and what the row makes of it. An invalid row has no values. */
  before?: InstalledPump | undefined;
  values?: PumpValues;
}

type Context = RowContext & { variants: Variants };

async function loadContext(table: Table, pumps: InstalledPump[], viewer: Viewer): Promise<Context> {
  const columns = pumpColumns(table);
  const models = await loadModels();
  const written = new Set(table.rows.map((row) => truncate(textAt(row, columns.model), 200)));
  const productIds = new Set([
    ...[...written].flatMap((text) => models.named(text).map(({ id }) => id)),
    ...pumps.map(({ productId }) => productId),
  ]);
  const fitted = await fitmentsWhere(inIds(fitments.pumpId, [...productIds]));
  const variants = await loadVariantNames([
    ...fitted.map(({ skuId }) => skuId),
    ...pumps.flatMap(({ fittedSkuIds }) => fittedSkuIds),
  ]);
  const partsFrom = (ofModel: typeof fitted) => ({ ofModel, reader: materialReader(ofModel, variants) });
  const parts = new Map(
    [...groupBy(fitted, ({ pumpId }) => pumpId)].map(([productId, ofModel]) => [
      productId,
      partsFrom(ofModel),
    ]),
  );
  const partColumns = columns.others.filter(({ heading }) =>
    [...parts.values()].some(({ reader }) => reader.hasPart(partNameIn(heading))),
  );
  const partsOf = (productId: number) => parts.get(productId) ?? partsFrom([]);
  return { columns, partColumns, models, variants, partsOf, viewer };
}

/** Says what a new pump is, or what changes in one that exists. It is empty when nothing does. */
function describe(values: PumpValues, before: PumpValues | undefined, context: Context): string {
  const { translate, formatMessage } = context.viewer;
  function change(messageKey: string, textOf: (pump: PumpValues) => string, differs = false) {
    const [was, is] = [before ? textOf(before) : '', textOf(values)];
    return was === is && !differs ? [] : formatMessage(messageKey, { value: was ? `${was} → ${is}` : is });
  }
  const modelOf = ({ productId }: PumpValues) => translate(context.models.byId.get(productId)?.name ?? '');
  const newParts = values.fittedSkuIds
    .filter((skuId) => !before?.fittedSkuIds.includes(skuId))
    .flatMap((skuId) => context.variants.get(skuId) ?? []);
  const isOtherModel = before !== undefined && before.productId !== values.productId;
  return [
    change('pumpFile.model', modelOf, isOtherModel),
    change('pumpFile.site', ({ site }) => site),
    change('pumpFile.serialNumber', ({ serialNumber }) => serialNumber),
    isOtherModel && before.fittedSkuIds.length > 0 ? formatMessage('pumpFile.materialsCleared') : [],
    newParts.map(({ name, values: options, partNumber }) =>
      formatMessage('pumpFile.fitted', {
        part: translate(name),
        value: options.map(translate).join(', ') || partNumber,
      }),
    ),
  ]
    .flat()
    .join(' · ');
}

function notesOn({ above, rows, otherSheets }: Table, { columns, partColumns, viewer }: Context): string[] {
  const note = (messageKey: string, name: string, items: (string | number)[]) =>
    items.length > 0
      ? viewer.formatMessage(messageKey, { count: items.length, [name]: formatList(items) })
      : [];
  const numbersOf = (some: Row[]) => some.map(({ number }) => number);
  const unused = columns.others.filter((column) => !partColumns.includes(column)).map(({ label }) => label);
  return [
    note('list.titleRows', 'rows', numbersOf(above)),
    note('list.hiddenRows', 'rows', numbersOf(rows.filter(({ hidden }) => hidden))),
    note('list.unusedColumns', 'columns', unused),
    note('sheet.otherSheets', 'names', otherSheets),
  ].flat();
}

export async function checkPumpRows(table: Table, pumps: InstalledPump[], viewer: Viewer) {
  const context = await loadContext(table, pumps, viewer);
  const visible = table.rows.filter(({ hidden }) => !hidden);
  const tagIn = (row: Row) => oneLine(textAt(row, context.columns.tag));
  const rowsByTag = groupBy(visible, (row) => tagKey(tagIn(row)));
  // A member may have brought a private pump with the tag of one of the company's. The row then means the company's.
  const companyLast = pumps.toSorted((a, b) => (a.companyId ?? 0) - (b.companyId ?? 0));
  const pumpsByTag = new Map(companyLast.map((pump) => [tagKey(pump.tag), pump]));

  function verdictOn(row: Row): PumpVerdict {
    const tag = tagIn(row);
    const place = { row: row.number, tag: truncate(tag) };
    const before = pumpsByTag.get(tagKey(tag));
    const sameTag = rowsByTag.get(tagKey(tag)) ?? [];
    try {
      // The file does not say which of two rows is right, so neither is taken.
      if (tag && sameTag.length > 1) {
        throw new CellFault('pumpFile.tagTwice', { rows: formatList(sameTag.map(({ number }) => number)) });
      }
      const values = readRow(row, before, context);
      const message = describe(values, before, context);
      const status = before ? (message ? 'changed' : 'unchanged') : 'new';
      return { ...place, status, message, before, values };
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      return { ...place, status: 'invalid', message: viewer.formatMessage(error.messageKey, error.values) };
    }
  }

  const rows: PumpVerdict[] = [];
  for await (const batch of inTurns(visible, ROWS_PER_TURN)) rows.push(...batch.map(verdictOn));
  return { rows, notes: notesOn(table, context) };
}
