import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useRefresh, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getUser } from '../../../services/contract/people/user';
import {
  getOrder,
  getOrders,
  getTracking,
  OrderState,
  type OrderDetail,
} from '../../../services/contract/trade/orders';
import { confirmShipment, getFulfilment, type Shipment } from '../../../services/contract/trade/shipments';
import { useMayTakeStep } from '../../shared/company/use-membership';
import { isOutstanding, OutstandingLines } from './outstanding';
import { ShipmentList } from './shipment-list';
import { useFulfilment } from './use-fulfilment';

function ConfirmShipment({ shipment: { shipmentId } }: { shipment: Shipment }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  async function confirm() {
    await send(request(confirmShipment, { shipmentId }));
    toast.success(t('order.received'));
    await refresh(getFulfilment, getOrder, getOrders, getTracking, getUser);
  }
  return (
    <ConfirmButton
      size="sm"
      label={t('shipments.receive')}
      question={t('shipments.receive.confirm')}
      onConfirm={confirm}
    />
  );
}

/** Shows what is still to come, where that says more than the order's lines do, and what has shipped. */
export function OrderShipments({ order }: { order: OrderDetail }) {
  const t = useText();
  const may = useMayTakeStep(order);
  const { data: fulfilment, error, refresh } = useFulfilment(order);
  if (!fulfilment) return error ? <ErrorMessage compact error={error} onRetry={refresh} /> : null;
  const { skus, shipments } = fulfilment;
  const isAwaited = skus.some((line) => isOutstanding(line) && (shipments.length > 0 || line.promisedDate));
  const confirms = may('receive') && order.state !== OrderState.closed;
  return (
    <>
      {isAwaited && (
        <Panel title={t('shipments.toCome')}>
          <OutstandingLines lines={skus} />
        </Panel>
      )}
      {shipments.length > 0 && (
        <Panel title={t('shipments.title')}>
          <ShipmentList
            fulfilment={fulfilment}
            actions={(shipment) => confirms && <ConfirmShipment shipment={shipment} />}
          />
        </Panel>
      )}
    </>
  );
}
