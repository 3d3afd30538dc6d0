// The records that the privacy test tries to reach as somebody else.
import * as addresses from '../../services/contract/people/addresses';
import * as afterSale from '../../services/contract/trade/after-sale';
import * as cart from '../../services/contract/trade/cart';
import * as checkout from '../../services/contract/trade/checkout';
import { sendEnquiry } from '../../services/contract/trade/enquiries';
import * as favourites from '../../services/contract/content/favourites';
import { getMessages } from '../../services/contract/people/messages';
import { attachDocument } from '../../services/contract/staff/documents';
import { demoPay } from '../../services/contract/trade/payment';
import { getProduct } from '../../services/contract/catalogue/products';
import * as qa from '../../services/contract/content/questions';
import * as reviews from '../../services/contract/content/reviews';
import { ADDRESS, submissionOf } from './trade';

/** In everything that the victim typed. */
export const SECRET = 'Victim';

/** Gives a buyer one record of every kind, and returns their ids. */
export async function recordsOf(victim, trade) {
  const [item, groupItem] = [await trade.newItem(), await trade.newItem()];
  const { receiveId } = await victim.call(addresses.saveAddress, {
    ...ADDRESS,
    receiveName: SECRET,
    ifDefault: 1,
  });
  const [unpaid, shipped] = [
    await trade.checkOut(victim, [item]),
    await trade.order(victim, [item], 'shipped'),
  ];
  const [reviewed, done] = [
    await trade.order(victim, [item], 'done'),
    await trade.order(victim, [item], 'done'),
  ];
  const review = { ...item, comment: SECRET, star: 5, des: 5, delivery: 5, attitude: 5 };
  await victim.call(reviews.addReviews, { params: [{ ...review, orderId: reviewed.orderId }] });
  const claim = { afterType: 1, goodsState: 1, returnReason: SECRET, skus: [{ ...item, number: 1 }] };
  const { afterId } = await victim.call(afterSale.submitAfterSale, { ...claim, orderId: reviewed.orderId });

  const shopGroupWorkId = await trade.newCampaign(groupItem, {
    kind: 'groupBuy',
    groupSize: 2,
    groupHours: 24,
  });
  const entry = { ...groupItem, type: 1, number: 1, shopGroupWorkId };
  const group = await victim.call(checkout.submitOrder, {
    ...submissionOf(await victim.call(checkout.getGroupSettlement, entry)),
    ...entry,
  });
  await victim.call(demoPay, { orderId: group.orderId, type: 1 });

  await (await trade.newBuyer()).call(qa.addQuestion, { ...item, problem: 'Any good?' });
  await victim.call(qa.addAnswer, { ...(await victim.call(qa.getQuestions, item)).list[0], answer: SECRET });
  await victim.call(qa.addQuestion, { ...item, problem: SECRET });
  await victim.call(sendEnquiry, { rows: [{ row: 1, partNumber: SECRET, quantity: '1' }] });
  await victim.call(cart.addCart, { ...item, number: 2 });
  await victim.call(getProduct, item);
  await victim.call(favourites.toggleFavourite, { productId: item.productId });
  await victim.call(favourites.toggleFavourite, { shopId: item.shopId });
  const couponId = await trade.giveCoupon(victim, 100, { name: { en: SECRET } });
  const first = async (endpoint) => (await victim.call(endpoint)).list[0];
  return {
    item,
    entry,
    review,
    claim,
    receiveId,
    afterId,
    couponId,
    checkout: { orderId: unpaid.orderId, type: 1 },
    unpaid: { orderId: unpaid.orders[0].orderId, type: 2 },
    shipped: { orderId: shipped.orderId, deliverFormid: shipped.deliverFormid },
    done: { orderId: done.orderId },
    attachment: await trade.staff.call(attachDocument, {
      orderId: done.orderId,
      file: new File(['%PDF-1.4\n%%EOF'], `${SECRET}.pdf`),
    }),
    collageId: group.collageId,
    commentId: (await victim.call(reviews.getOwnReviews)).page.list[0].commentId,
    problemId: (await first(qa.getOwnQuestions)).problemId,
    answerId: (await first(qa.getOwnAnswers)).answers[0].answerId,
    noticeId: (await first(getMessages)).noticeId,
    collectId: (await first(favourites.getFavouriteProducts)).collectId,
  };
}
