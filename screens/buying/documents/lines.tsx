import { useText } from '../../../i18n';
import type { PrintedDocument } from '../../../services/contract/trade/documents';
import { Allocations, useDetailsText } from '../../shared/lines/allocations';
import * as css from './lines.css';
import { useFigures } from './use-figures';

type Consignment = PrintedDocument['consignments'][number];
type Line = Consignment['skus'][number];
type Column = [kind: 'code' | 'figure', label: string, textOf: (line: Line) => string];

export const termOf = ({ incoterm, place }: Consignment): string => `${incoterm} ${place}`.trim();

export const linesOf = ({ consignments }: PrintedDocument) => consignments.flatMap(({ skus }) => skus);

/** The columns after the goods. One that would be empty on every line is left out. */
function useColumns(document: PrintedDocument): Column[] {
  const { amount, count, kilograms } = useFigures(document);
  const quantity = ({ number, unit }: Line) => `${count(number)} ${unit}`.trim();
  const customs: Column[] = [
    ['code', 'proforma.column.hsCode', (line) => line.hsCode],
    ['code', 'proforma.column.origin', (line) => line.origin],
    [
      'figure',
      'proforma.column.weight',
      (line) => (line.weight > 0 ? kilograms(line.weight * line.number) : ''),
    ],
  ];
  const packed: Column[] = [
    ['figure', 'document.column.ordered', (line) => (line.orderedNumber ? count(line.orderedNumber) : '')],
    [
      'figure',
      'document.column.toFollow',
      (line) => (line.orderedNumber ? count(line.outstandingNumber) : ''),
    ],
    ['figure', 'document.column.packed', quantity],
  ];
  const priced: Column[] = [
    ['figure', 'proforma.column.quantity', quantity],
    ['figure', 'proforma.column.unitPrice', (line) => amount(line.price)],
    ['figure', 'proforma.column.amount', (line) => amount(line.total)],
  ];
  return [...customs, ...(document.kind === 'packingList' ? packed : priced)].filter(([, , textOf]) =>
    linesOf(document).some(textOf),
  );
}

/** Lead times matter only until the goods have shipped. */
export const showsLeadTimes = ({ kind }: PrintedDocument): boolean =>
  kind === 'proforma' || kind === 'quotation' || kind === 'confirmation';

function Goods({ line, document }: { line: Line; document: PrintedDocument }) {
  const t = useText();
  const detailsText = useDetailsText();
  const isUncounted = line.allocations.some(({ number }) => number === 0);
  return (
    <td className={css.cell.item}>
      {line.SKU && <strong className={css.partNumber}>{line.SKU}</strong>} {line.productName}
      <span className={css.note}>{line.values.map((value) => ` · ${value}`).join('')}</span>
      {isUncounted ? (
        <p className={css.note}>{line.allocations.map(detailsText).join('; ')}</p>
      ) : (
        <Allocations line={line} />
      )}
      {line.note && <p className={css.note}>{line.note}</p>}
      {line.leadTimeDays > 0 && showsLeadTimes(document) && (
        <p className={css.leadTime}>{t('kit.madeToOrder', { days: line.leadTimeDays })}</p>
      )}
    </td>
  );
}

/** Draws the table of lines. Its headings repeat on every printed page, and no line is split across pages. */
export function Lines({ document }: { document: PrintedDocument }) {
  const t = useText();
  const columns = useColumns(document);
  const numbers = new Map(linesOf(document).map((line, index) => [line, index + 1]));
  const heading = (label: string) => t(label, { currency: document.currency });

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- in a narrow window it scrolls, also by keyboard
    <div role="region" tabIndex={0} aria-label={t('proforma.column.item')} className={css.scroller}>
      <table className={css.table}>
        <thead>
          <tr className={css.headings}>
            <th scope="col" className={css.cell.index}>
              {t('proforma.column.index')}
            </th>
            <th scope="col" className={css.cell.item}>
              {t('proforma.column.item')}
            </th>
            {columns.map(([kind, label]) => (
              <th key={label} scope="col" className={css.cell[kind]}>
                {heading(label)}
              </th>
            ))}
          </tr>
        </thead>
        {document.consignments.map((consignment, index) => (
          <tbody key={index}>
            {consignment.shopName && (
              <tr className={css.shopRow}>
                <th scope="rowgroup" colSpan={columns.length + 2} className={css.cell.item}>
                  {consignment.shopName}{' '}
                  {consignment.incoterm && <span className={css.note}>· {termOf(consignment)}</span>}
                </th>
              </tr>
            )}
            {consignment.skus.map((line) => (
              <tr key={numbers.get(line)} className={css.row}>
                <td className={css.cell.index}>{numbers.get(line)}</td>
                <Goods line={line} document={document} />
                {columns.map(([kind, label, textOf]) => (
                  // A phone has no room for columns, so there each cell shows its own heading.
                  <td key={label} className={css.cell[kind]} data-heading={heading(label)}>
                    {textOf(line)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
