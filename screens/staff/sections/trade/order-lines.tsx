import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { useText } from '../../../../i18n';
import { useApi, useMoney, type Currency } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getStaffOrder, type StaffOrder } from '../../../../services/contract/staff/trade';
import { partNumberOf, type OrderLine } from '../../../../services/contract/trade/lines';
import { useLongLines } from '../../../buying/lines/long-lines';
import { row } from '../../../shared/layout/rows.css';
import { Allocations } from '../../../shared/lines/allocations';
import { CellText } from '../../list/cells';
import { stack } from '../../list/list.css';

interface OrderLinesProps {
  of: Currency & { skus: OrderLine[] };
}

/** Lists the lines of an order or a claim. Many lines can be searched, and are drawn a page at a time. */
export function OrderLines({ of }: OrderLinesProps) {
  const t = useText();
  const money = useMoney();
  const { shown, searchField, pagination } = useLongLines(of.skus, 'linePage');
  const amountsOf = ({ price, number, total }: OrderLine) =>
    `${money(price, { currency: of })} × ${number} = ${money(total, { currency: of })}`;
  const refundOf = ({ number, refundedNumber: refunded }: OrderLine) =>
    t('staff.orders.refundedUnits', { number, refunded, left: number - refunded });
  return (
    <div className={stack}>
      {searchField && <div className={row}>{searchField}</div>}
      <ul className={stack}>
        {shown.map((line) => (
          <li key={line.skuId}>
            <CellText
              picture={line.image}
              main={
                <>
                  <strong>{`${line.number} ${line.unit}`.trim()} ×</strong> {line.productName}
                </>
              }
              notes={[
                [partNumberOf(line), ...line.values].filter(Boolean).join(' · '),
                amountsOf(line),
                line.allocations.length > 0 && <Allocations line={line} maxShown={5} />,
                line.refundedNumber && <strong>{refundOf(line)}</strong>,
              ]}
            />
          </li>
        ))}
      </ul>
      {pagination}
    </div>
  );
}

/** A list holds only the first lines of a long order, so this fetches the others. */
export function AllOrderLines({ order }: { order: StaffOrder }) {
  const isWhole = order.skus.length >= order.lineCount;
  const whole = useApi(isWhole ? undefined : request(getStaffOrder, { orderId: order.orderId }));
  return (
    <Loaded compact state={isWhole ? { ...whole, data: order } : whole}>
      {(loaded) => <OrderLines of={loaded} />}
    </Loaded>
  );
}
