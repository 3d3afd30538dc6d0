import { muted, partNumber } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { LineProgress } from '../../../services/contract/trade/shipments';
import { useDayText } from '../../shared/lines/allocations';
import { Table } from '../../shared/lists/table';

export const isOutstanding = ({ outstandingNumber }: LineProgress): boolean => outstandingNumber > 0;

export function usePromisedText(): (line: LineProgress) => string {
  const dayText = useDayText();
  const t = useText();
  return ({ promisedDate }) => (promisedDate ? dayText(promisedDate) : t('shipments.fromStock'));
}

export function PartName({ line }: { line: Pick<LineProgress, 'productName' | 'SKU' | 'values'> }) {
  return (
    <>
      {line.productName}
      <div className={partNumber}>{[line.SKU, ...line.values].filter(Boolean).join(' · ')}</div>
    </>
  );
}

/** Lists the lines that have units still to ship. */
export function OutstandingLines({ lines }: { lines: LineProgress[] }) {
  const t = useText();
  const promisedText = usePromisedText();
  return (
    <Table
      rows={lines.filter(isOutstanding)}
      keyOf={({ skuId }) => skuId}
      columns={{
        'shipments.part': (line) => <PartName line={line} />,
        'shipments.outstanding': (line) => (
          <>
            <strong>{line.outstandingNumber}</strong> {line.unit}
            <div className={muted}>
              {t('shipments.shippedOf', { shipped: line.shippedNumber, ordered: line.number })}
            </div>
          </>
        ),
        'shipments.promised': promisedText,
      }}
    />
  );
}
