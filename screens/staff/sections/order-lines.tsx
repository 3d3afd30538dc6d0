import { useText } from '../../../i18n';
import { useMoney, type Currency } from '../../../services/client';
import { partNumberOf, type OrderLine } from '../../../services/contract/lines';
import { Lines } from '../list/cells';
import { stack } from '../list/list.css';

/** The goods of an order or of a claim. */
export function OrderLines({ of }: { of: Currency & { skus: OrderLine[] } }) {
  const t = useText();
  const money = useMoney();
  return (
    <ul className={stack}>
      {of.skus.map((line) => (
        <li key={line.skuId}>
          <Lines
            picture={line.image}
            main={
              <>
                <strong>{line.number} ×</strong> {line.productName}
              </>
            }
            notes={[
              [partNumberOf(line), ...line.values, money(line.price, { currency: of })].join(' · '),
              line.refundedNumber && (
                <strong>{t('staff.orders.refundedUnits', { count: line.refundedNumber })}</strong>
              ),
            ]}
          />
        </li>
      ))}
    </ul>
  );
}
