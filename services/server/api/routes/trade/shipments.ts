import { eq } from 'drizzle-orm';
import * as staff from '../../../../contract/staff/shipments';
import { confirmShipment, getFulfilment } from '../../../../contract/trade/shipments';
import { transaction } from '../../../platform/context';
import { onlyRow } from '../../../platform/queries/only-row';
import { shipments } from '../../../schema/trade/shipments';
import { lockOrder } from '../../../trade/locks';
import { findOrder, findOwnOrder } from '../../../trade/orders/find';
import { findShipment } from '../../../trade/shipments/find';
import { receiveShipment } from '../../../trade/workflows/delivery';
import { closeRest, promiseDate } from '../../../trade/workflows/outstanding';
import { shipOrder } from '../../../trade/workflows/ship';
import { presentFulfilment, selectShipments } from '../../replies/fulfilment';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';

const lockedOrder = async ({ orderId }: { orderId: number }) => lockOrder(await findOrder(orderId));

export const shipmentRoutes = [
  route(getFulfilment, async ({ params, viewer }) =>
    presentFulfilment(await findOwnOrder(viewer.account, params.orderId), viewer),
  ),

  route(confirmShipment, ({ params: { shipmentId }, viewer }) =>
    transaction(async () => {
      const { orderId } = await findShipment(shipmentId);
      await receiveShipment(
        await lockOrder(await findOwnOrder(viewer.account, orderId, 'receive')),
        shipmentId,
      );
    }),
  ),

  route(staff.getStaffFulfilment, async ({ params, viewer }) =>
    presentFulfilment(await findOrder(params.orderId), viewer),
  ),

  staffAction(staff.createShipment, async ({ params }) => {
    const { key, skus, express: carrierId, deliverFormid: trackingNumber } = params;
    const { id, packingListNumber } = await shipOrder(await lockedOrder(params), {
      key,
      skus,
      carrierId,
      trackingNumber,
    });
    const { invoiceId, invoiceNumber } = onlyRow(await selectShipments().where(eq(shipments.id, id)));
    return { shipmentId: id, packingListNumber, invoiceId, invoiceNumber };
  }),

  staffAction(staff.promiseDate, async ({ params }) => promiseDate(await lockedOrder(params), params)),

  staffAction(staff.closeRest, async ({ params }) => closeRest(await lockedOrder(params), params.reason)),
];
