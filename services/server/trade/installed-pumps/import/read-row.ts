// This file turns one row of a file into a pump's values. A blank cell leaves what the pump already has.
import { MAX_TAG_LENGTH } from '../../../../contract/trade/allocations';
import {
  MAX_FITTED_PARTS,
  MAX_PUMP_TEXT_LENGTH,
  type PumpValues,
} from '../../../../contract/trade/installed-pumps';
import { oneLine } from '../../../platform/shorten-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import { codeAt, codeFaultAt } from '../../../platform/spreadsheets/cells';
import type { Row } from '../../../platform/spreadsheets/table';
import type { Viewer } from '../../../people/accounts/viewer';
import type { Fitment } from '../../../catalogue/parts/fitting-parts';
import { fitmentOfSku, placeOf } from '../../../catalogue/pumps/fitted-variants';
import { sortedIds } from '../save';
import type { Column, PumpColumns } from './columns';
import { materialItemsIn, partNameIn, type MaterialReader } from './materials';
import type { Models } from './models';

const MAX_MATERIALS_LENGTH = 3000;
const MAX_NAMED_MODELS = 5;

export interface RowContext {
  columns: PumpColumns;
  /** These columns are headed by a part's name, and hold its material. */
  partColumns: Column[];
  models: Models;
  partsOf: (productId: number) => { ofModel: Fitment[]; reader: MaterialReader };
  viewer: Viewer;
}

/** A dash is how people mark an empty cell. */
export const textAt = (row: Row, column: Column | undefined): string =>
  column
    ? codeAt(row, column.index)
        .replaceAll(/[^\S\n]+/g, ' ')
        .replace(/^(?:\p{Pd}+|n\/a)$/iu, '')
    : '';

function checkedTextAt(row: Row, column: Column | undefined, limit: number): string {
  if (!column) return '';
  const fault = codeFaultAt(row, column.index);
  if (fault) throw fault;
  const text = textAt(row, column);
  if (text.length > limit) throw new CellFault('pumpFile.tooLong', { column: column.label, limit });
  return text;
}

function modelNamed(text: string, { models, viewer }: RowContext): number {
  if (!text) throw new CellFault('pumpFile.noModel');
  const named = models.named(text);
  const [model, other] = named;
  if (!model) throw new CellFault('pumpFile.unknownModel', { text });
  if (!other) return model.id;
  const choices = named
    .slice(0, MAX_NAMED_MODELS)
    .map(({ name, code }) => `${viewer.translate(name)} (${code})`);
  throw new CellFault('pumpFile.ambiguousModel', { text, models: choices.join(', ') });
}

function fittedIn(row: Row, productId: number, before: number[], context: RowContext): number[] {
  const { ofModel, reader } = context.partsOf(productId);
  const ofParts = context.partColumns.flatMap((column) => {
    const material = checkedTextAt(row, column, MAX_PUMP_TEXT_LENGTH);
    return material ? { part: partNameIn(column.heading), material } : [];
  });
  const items = materialItemsIn(checkedTextAt(row, context.columns.materials, MAX_MATERIALS_LENGTH));
  const chosen = reader.read([...items, ...ofParts]);
  const kept = before.filter((skuId) => {
    const fitment = fitmentOfSku(ofModel, skuId);
    if (!fitment) return true;
    // The pump keeps the very sku that it had, which may be the successor of the one that is listed.
    if (chosen.get(placeOf(fitment)) === fitment) return chosen.delete(placeOf(fitment));
    return !chosen.has(placeOf(fitment));
  });
  const fitted = sortedIds([...kept, ...[...chosen.values()].map(({ skuId }) => skuId)]);
  if (fitted.length > MAX_FITTED_PARTS)
    throw new CellFault('pumpFile.tooManyParts', { limit: MAX_FITTED_PARTS });
  return fitted;
}

/** Throws a `CellFault`. */
export function readRow(row: Row, before: PumpValues | undefined, context: RowContext): PumpValues {
  const { columns } = context;
  const text = (column: Column | undefined, limit = MAX_PUMP_TEXT_LENGTH) =>
    oneLine(checkedTextAt(row, column, limit));
  const tag = text(columns.tag, MAX_TAG_LENGTH);
  if (!tag) throw new CellFault('pumpFile.noTag');
  const model = text(columns.model, 2 * MAX_PUMP_TEXT_LENGTH);
  const productId = before && !model ? before.productId : modelNamed(model, context);
  return {
    tag: before?.tag ?? tag,
    site: text(columns.site) || (before?.site ?? ''),
    serialNumber: text(columns.serialNumber) || (before?.serialNumber ?? ''),
    productId,
    fittedSkuIds: fittedIn(
      row,
      productId,
      before?.productId === productId ? before.fittedSkuIds : [],
      context,
    ),
  };
}
