// Lines as an email has them, with the part number and the quantity in one cell.
import type { Entry } from '../../contract/quick-order';
import { PIECES } from '../spreadsheets/numbers';
import { isKnown, isSpelled, partsFor } from './find-parts';
import { isQuantity } from './quantities';

type Reading = Pick<Entry, 'partNumber' | 'quantity'>;

const FORMS = [
  // `4 x NOR.0707-60` and `4 pcs NOR.0707-60`
  new RegExp(String.raw`^(?<quantity>\d+) ?(?:${PIECES.join('|')})\.? (?<partNumber>.+)$`, 'iu'),
  // `NOR.0707-60 4`, `NOR.0707-60 x 4` and `NOR.0707-60 - 4 pcs`
  /^(?<partNumber>.+?)(?: [x×*–-]|:)? (?<quantity>[x×]?-?\d[\d.,]* ?\p{L}*\.?)$/iu,
];
const NUMBERING = /^\d{1,4}(?:[.)] |、)/;

/** Each way to part the text, and last the whole of it. */
const readingsOf = (text: string): Reading[] => [
  ...FORMS.flatMap((form) => {
    const { partNumber, quantity } = form.exec(text)?.groups ?? {};
    return partNumber && quantity ? { partNumber, quantity } : [];
  }),
  { partNumber: text, quantity: '' },
];

/**
 * Looks for each missing quantity in the entry's part number. The reading that names a part wins. An unknown
 * part gets its quantity only in a list of one column: beside other columns, `Week 12` is a title.
 */
export async function splitLines(entries: Entry[], isOneColumn: boolean): Promise<Entry[]> {
  const lines = entries.flatMap(({ partNumber, quantity }) => (quantity ? [] : partNumber));
  if (lines.length === 0) return entries;
  const readingsByLine = new Map(
    lines.map((text) => [text, [text, text.replace(NUMBERING, '')].flatMap(readingsOf)]),
  );
  const find = await partsFor([...readingsByLine.values()].flat().map(({ partNumber }) => partNumber));

  function likeliest(text: string): Reading | undefined {
    if (find(text).numbered.some((part) => isSpelled(text, part))) return undefined;
    const readings = readingsByLine.get(text) ?? [];
    return (
      readings.find(({ partNumber }) => isKnown(find(partNumber))) ??
      readings.find(({ quantity }) => isOneColumn && isQuantity(quantity))
    );
  }
  return entries.map((entry) => (entry.quantity ? entry : { ...entry, ...likeliest(entry.partNumber) }));
}
