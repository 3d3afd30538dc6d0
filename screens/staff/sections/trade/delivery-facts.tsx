import { useIntl } from 'react-intl';
import { useText } from '../../../../i18n';
import type { StaffOrder } from '../../../../services/contract/staff/trade';
import { addressLine } from '../../../shared/addresses/place';
import { CellText, Facts } from '../../list/cells';

export function DeliveryFacts({ order }: { order: StaffOrder }) {
  const { locale } = useIntl();
  const t = useText();
  return (
    <Facts
      of={{
        'staff.shop': order.shopName,
        'staff.address': (
          <CellText main={order.receiveName} notes={[addressLine(order, locale), order.receivePhone]} />
        ),
        'staff.orders.delivery': order.exWorks && t('staff.orders.exWorks'),
        'staff.orders.purchaseOrder': order.purchaseOrderNumber,
        'staff.orders.remark': order.remark,
      }}
    />
  );
}
