import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getStaffFulfilment } from '../../../../services/contract/staff/shipments';
import type { StaffOrder } from '../../../../services/contract/staff/trade';
import { OrderState } from '../../../../services/contract/trade/orders';
import { isOutstanding, OutstandingLines } from '../../../buying/shipments/outstanding';
import { ShipmentList } from '../../../buying/shipments/shipment-list';

/** Shows staff what the buyer sees of an order's shipments and outstanding lines. */
export function OrderShipments({ order: { orderId, state, dileveryTime } }: { order: StaffOrder }) {
  const hasBegun = state === OrderState.pendingShipment || dileveryTime !== '';
  const loaded = useApi(hasBegun ? request(getStaffFulfilment, { orderId }) : undefined);
  if (!hasBegun) return null;
  return (
    <Loaded compact state={loaded}>
      {(fulfilment) => (
        <>
          {fulfilment.skus.some(isOutstanding) && <OutstandingLines lines={fulfilment.skus} />}
          {fulfilment.shipments.length > 0 && <ShipmentList fulfilment={fulfilment} />}
        </>
      )}
    </Loaded>
  );
}
