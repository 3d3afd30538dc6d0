// A submit and a stored request for approval both hold the buyer's choices, which these functions read.
import { SubmitType, type CheckoutChoices, type Submission } from '../../../contract/trade/checkout';
import { readGroupRequest, type GroupRequest } from '../groups/start-or-join';
import type { WantedLine } from '../lines/wanted-lines';
import type { OrderDetails } from './place-orders';
import type { Purchase } from './settle';

export const choicesOf = ({ shops, ...choices }: Submission): CheckoutChoices => ({
  ...choices,
  shops: shops.map(({ shopId, id, remark }) => ({ shopId, id, remark })),
});

const choicesAt = ({ shops }: CheckoutChoices, shopId: number) =>
  shops.find((shop) => shop.shopId === shopId);

/** Locks the group that the buyer joins, if they do. */
export async function groupOf(choices: CheckoutChoices): Promise<GroupRequest | undefined> {
  const joins = choices.type === SubmitType.joinGroup;
  return joins || choices.type === SubmitType.startGroup ? readGroupRequest(choices, joins) : undefined;
}

export const purchaseOf = (
  choices: CheckoutChoices,
  lines: WantedLine[],
  group: GroupRequest | undefined,
): Purchase => ({
  lines,
  group,
  addressId: choices.receiveId,
  platformCoupon: choices.couponId ?? 0,
  shopCoupon: (shopId) => choicesAt(choices, shopId)?.id ?? 0,
});

export const detailsOf = (choices: CheckoutChoices, group: GroupRequest | undefined): OrderDetails => ({
  group,
  purchaseOrderNumber: choices.purchaseOrderNumber,
  onAccount: choices.onAccount === undefined ? undefined : choices.onAccount === 1,
  remark: (shopId) => choicesAt(choices, shopId)?.remark,
});
