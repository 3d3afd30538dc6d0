import { and, eq } from 'drizzle-orm';
import { getGroupInvite } from '../../contract/orders';
import { presentSnapshot } from '../checkout/line-snapshot';
import { db } from '../context';
import { found } from '../http/refusal';
import { route } from '../http/route';
import { orderViewers } from '../orders/amounts';
import { orderLines, orders } from '../orders/tables';
import { membersOf, timeLeft } from './groups';
import { groups } from './tables';

export const groupRoutes = [
  route(getGroupInvite, async ({ params, viewer }) => {
    const [membership] = await db()
      .select({ group: groups, order: orders, line: orderLines })
      .from(groups)
      .innerJoin(orders, eq(orders.groupId, groups.id))
      .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
      .where(and(eq(groups.id, params.collageId), eq(orders.accountId, viewer.account.id)));
    const { group, order, line } = found(membership, 'group.notFound');
    return {
      ...presentSnapshot(line, (await orderViewers(viewer))(order)),
      collageId: group.id,
      shopId: order.shopId,
      person: group.size,
      personList: (await membersOf([group.id])).get(group.id),
      time: timeLeft(group),
    };
  }),
];
