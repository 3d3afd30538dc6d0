// What buyers write, upload and are told: reviews, questions, files and messages.
import sharp from 'sharp';
import { getUser } from '../../services/contract/people/user';
import { Code } from '../../services/contract/codes';
import { AuditStatus } from '../../services/contract/states';
import { MAX_UPLOAD_BYTES, uploadFile } from '../../services/contract/people/files';
import * as inbox from '../../services/contract/people/messages';
import { getProduct } from '../../services/contract/catalogue/products';
import * as qa from '../../services/contract/content/questions';
import * as reviews from '../../services/contract/content/reviews';
import * as desk from '../../services/contract/staff/trade';
import { codeOf, PIXEL, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

test('a done order’s line is reviewed once and added to once, and the product shows it', async () => {
  const [buyer, reader, item] = [await trade.newBuyer(), await trade.newBuyer(), await trade.newItem()];
  const tabTotals = () =>
    Promise.all(
      [1, 2, 3].map(
        async (type) => (await buyer.call(reviews.getReviewTab, { type, search: 'part' })).page.total,
      ),
    );
  const image = await upload(buyer);
  const review = ({ orderId }) => ({
    orderId,
    ...item,
    comment: 'Good',
    image,
    star: 4,
    des: 5,
    delivery: 3,
    attitude: 5,
    impression: 'Fits, Fast,Fits',
  });
  const [done, shipped] = [
    await trade.order(buyer, [item], 'done'),
    await trade.order(buyer, [item], 'shipped'),
  ];

  expect(await codeOf(buyer, reviews.addReviews, { params: [review(done), review(shipped)] })).toBe(
    Code.orderStateForbids,
  );
  expect(await tabTotals()).toEqual([1, 0, 0]);
  await buyer.call(reviews.addReviews, { params: [review(done)] });
  expect(await codeOf(buyer, reviews.addReviews, { params: [review(done)] })).toBe(Code.alreadyReviewed);
  expect(await tabTotals()).toEqual([0, 1, 1]);

  const {
    comments: [{ commentId }],
    words,
    users,
  } = await mall.visitor.call(getProduct, item);
  expect([users, words]).toEqual([
    1,
    [
      { keyWord: 'Fast', count: 1 },
      { keyWord: 'Fits', count: 1 },
    ],
  ]);
  const addition = { params: [{ commentId, comment: 'Still good' }] };
  await buyer.call(reviews.addToReviews, addition);
  expect(await codeOf(buyer, reviews.addToReviews, addition)).toBe(Code.alreadyReviewed);
  expect(await tabTotals()).toEqual([0, 0, 1]);
  expect(await buyer.call(reviews.getOwnReviews, { state: 1 })).toMatchObject({
    total: 1,
    imageTotal: 1,
    page: { list: [{ productPrice: 100 }] },
  });

  for (const ifLike of [1, 0, 1, 1]) await reader.call(reviews.likeReview, { commentId, ifLike });
  expect(await reader.call(reviews.getReview, { commentId })).toMatchObject({
    likes: 1,
    ifLike: 1,
    orderId: 0,
    productPrice: 0,
  });
  expect(await buyer.call(reviews.getProductReviews, { ...item, word: 'Fits' })).toMatchObject({
    average: 4,
    list: [{ images: [image], addComment: 'Still good', likes: 1, ifLike: 0 }],
  });
  expect((await buyer.call(reviews.getProductReviews, { ...item, word: 'Slow' })).total).toBe(0);
});

test('a question is answered by staff and by buyers of the product, once each', async () => {
  const [asker, owner, stranger, item] = [
    await trade.newBuyer(),
    await trade.newBuyer(),
    await trade.newBuyer(),
    await trade.newItem(),
  ];
  await trade.order(owner, [item], 'paid');
  const ask = () => asker.call(qa.addQuestion, { ...item, problem: 'Does it fit?', ifAnonymous: 1 });
  expect(await ask()).toEqual(await ask());
  expect((await owner.call(qa.getQuestions, item)).total).toBe(1);
  const [question] = (await owner.call(qa.getQuestions, item)).list;
  expect(question).toMatchObject({ name: 'Anonymous buyer', ifAnswer: 1, skuId: item.skuId });

  const answer = { problemId: question.problemId, answer: 'Yes' };
  await owner.call(qa.addAnswer, answer);
  for (const caller of [asker, stranger, owner])
    expect(await codeOf(caller, qa.addAnswer, answer)).toBe(Code.forbidden);
  const unanswered = async () =>
    (await staff.call(desk.getStaffQuestions, { unanswered: 1 })).list.map(({ problemId }) => problemId);
  expect(await unanswered()).toContain(question.problemId);
  await staff.call(desk.answerAsSeller, { ...answer, answer: 'It does' });
  expect(await unanswered()).not.toContain(question.problemId);
  expect((await mall.visitor.call(qa.getQuestion, question)).answers).toMatchObject([
    { ifSeller: 1, name: 'Norhelix Slurry Pumps' },
    { answer: 'Yes' },
  ]);

  const [{ answers }] = (await owner.call(qa.getOwnAnswers)).list;
  await owner.call(qa.deleteAnswers, { ids: answers.map(({ answerId }) => answerId) });
  expect((await asker.call(qa.getOwnQuestions)).list).toMatchObject([{ count: 1 }]);
  await asker.call(qa.deleteQuestions, { ids: [question.problemId] });
  expect((await asker.call(qa.getQuestions, item)).total).toBe(0);
});

test('staff reject and approve a buyer, who is told by message and mail and gets their market and price group', async () => {
  const buyer = await mall.newBuyer({ auditStatus: AuditStatus.unaudited, language: 'zh' });
  const { id: buyerUserId, email } = buyer.account;
  expect((await staff.call(desk.getBuyers, { auditStatus: 0, search: email })).list).toMatchObject([
    { buyerUserId },
  ]);
  await staff.call(desk.rejectBuyer, { buyerUserId, reason: 'No company' });
  expect(await buyer.call(getUser)).toMatchObject({
    auditStatus: AuditStatus.rejected,
    rejectReason: 'No company',
  });
  for (const wrong of [{ marketId: 99 }, { priceGroupId: 99 }, { buyerUserId: staff.account.id }]) {
    expect(await codeOf(staff, desk.approveBuyer, { buyerUserId, marketId: 1, ...wrong })).toBe(
      Code.notFound,
    );
  }
  await staff.call(desk.approveBuyer, { buyerUserId, marketId: 1, priceGroupId: 3 });
  expect((await buyer.call(getUser)).marketInfo.currency).toBe('CNY');
  expect((await buyer.call(getProduct, await trade.newItem())).price).toBe(92);
  expect(mall.sentMail.filter(({ to }) => to === email).map(({ subject }) => subject)).toEqual([
    '您的账号未通过审核',
    '您的账号已通过审核',
  ]);

  const unread = async () => (await buyer.call(getUser)).notRead;
  const {
    total,
    list: [newest, older],
  } = await buyer.call(inbox.getMessages);
  expect([newest.noticeTitle, await unread()]).toEqual(['Your account is approved', total]);
  await buyer.call(inbox.readMessage, newest);
  await buyer.call(inbox.removeMessage, older);
  expect(await unread()).toBe(total - 2);
  await buyer.call(inbox.readAllMessages);
  expect([await unread(), (await buyer.call(inbox.getMessages)).total]).toEqual([0, total - 1]);
  expect((await mall.visitor.call(inbox.getMessages)).total).toBe(total - 2);
});

describe('uploads', () => {
  const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });
  const send = (caller, bytes) =>
    codeOf(caller, uploadFile, { file: new File([bytes], 'a.png', { type: 'image/png' }) });

  test('a photograph is turned upright, shrunk and stripped, under a name that cannot be guessed', async () => {
    const photograph = await picture(4000, 40).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const url = await upload(staff, Buffer.concat([photograph, Buffer.from('stowaway')]));
    expect(url).toMatch(/^\/api\/file\/[\w-]{32}\.webp$/);
    const stored = Buffer.from(await (await mall.app.request(url)).arrayBuffer());
    const { height, exif } = await sharp(stored).metadata();
    expect([height, exif, stored.includes('stowaway')]).toEqual([2560, undefined, false]);
  });

  test('a picture is also served narrower, and never enlarged', async () => {
    const url = await upload(staff, await picture(1000, 500).png().toBuffer());
    const widthAt = async (width) =>
      (await sharp(await (await mall.app.request(`${url}?w=${width}`)).arrayBuffer()).metadata()).width;
    expect(await Promise.all([240, 800, 1280, 333, '%00'].map(widthAt))).toEqual([
      240, 800, 1000, 1000, 1000,
    ]);
  });

  test('a PDF is kept as it is, and served as a download', async () => {
    const reply = await mall.app.request(await upload(staff, Buffer.from('%PDF-1.4\n%%EOF')));
    expect([reply.headers.get('Content-Disposition'), await reply.text()]).toEqual([
      'attachment',
      '%PDF-1.4\n%%EOF',
    ]);
  });

  test.each([
    ['an empty file', '', Code.emptyFile],
    ['a page', '<html></html>', Code.parameterInvalid],
    ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', Code.parameterInvalid],
    ['a picture that is cut off', PIXEL.subarray(0, 12), Code.parameterInvalid],
    ['a file over the limit', Buffer.alloc(MAX_UPLOAD_BYTES + 1), Code.tooLarge],
  ])('%s is refused, whatever its name says', async (_, bytes, code) => {
    expect(await send(staff, bytes)).toBe(code);
  });

  test('a small file that would unpack to a huge picture is refused', async () => {
    const jpeg = await picture(8, 8).jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    for (const offset of [5, 7]) jpeg.writeUInt16BE(30_000, frame + offset);
    expect(await send(staff, jpeg)).toBe(Code.tooLarge);
  });

  test('an account that is not approved can upload only a little', async () => {
    const applicant = await mall.newBuyer({ auditStatus: AuditStatus.unaudited });
    for (let count = 0; count < 10; count++) await upload(applicant);
    expect(await send(applicant, PIXEL)).toBe(Code.tooManyRequests);
  });
});
