import { and, eq } from 'drizzle-orm';
import { getGroupInvite } from '../../../../contract/trade/orders';
import { db } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { groups } from '../../../schema/trade/groups';
import { orderLines, orders } from '../../../schema/trade/orders';
import { ownedBy } from '../../../people/companies/ownership';
import { membersOf, timeLeft } from '../../../trade/groups/find';
import { presentSnapshot } from '../../../trade/lines/line-snapshot';
import { loadOrderViewers } from '../../../trade/orders/amounts';
import { route } from '../../routing/route';

export const groupRoutes = [
  route(getGroupInvite, async ({ params, viewer }) => {
    const [membership] = await db()
      .select({ group: groups, order: orders, line: orderLines })
      .from(groups)
      .innerJoin(orders, eq(orders.groupId, groups.id))
      .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
      .where(and(eq(groups.id, params.collageId), ownedBy(orders, viewer.account)));
    const { group, order, line } = found(membership, 'group.notFound');
    return {
      ...presentSnapshot(line, (await loadOrderViewers(viewer))(order)),
      collageId: group.id,
      shopId: order.shopId,
      person: group.size,
      personList: (await membersOf([group.id])).get(group.id),
      time: timeLeft(group),
    };
  }),
];
