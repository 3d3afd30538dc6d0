// A stand-in for an existing server. A demo mall does the sums; this front knows only the base protocol,
// has the habits of other servers, and notes each request that they would have misread.
import { Hono } from 'hono';
import { renderSVG } from 'uqr';
import { expect } from 'vitest';
import { Code } from '../../services/contract/codes';
import { demoPay, PayTarget } from '../../services/contract/payment';
import { routes } from '../../services/server/app';
import { listen } from '../../services/server/http/listen';
import type { Envelope } from './caller';
import type { TestMall } from './mall';

const words = (text: string) => new Set(text.split(/\s+/));

const BASE_AREAS =
  /^\/(app|market|dict|content|user|classify|product|shop|cart|order|work|after|comment|seckill|discount|platform-\w+|price|receive|coupon|collect|footprint|notice|canvas|renovation)\//;
const ADDED_CALLS = words(
  '/app/logout /app/resetPassword /app/getSuggestions /order/uploadReceipt /order/pay /after/getQuote',
);
const ADDED_FIELDS =
  words(`currency currencyDecimals breakdown saving exWorks maxNumber outcome orders transfer
  payDeadline alonePrice upcomingPrice ifUnavailable technicalData ifStaff actualPrice refundedNumber shopBrief
  purchaseOrderNumber leadTimeDays SKU`);
const EMPTY_CODE =
  words(`/app/getSelect /canvas/getPlatformSeckills /canvas/getMinDiscount /canvas/getGroupWorks
  /canvas/getPrices /canvas/getMemberProducts`);
const CAMPAIGN_IDS = [
  'platformSeckillId',
  'platformDiscountId',
  'shopSeckillId',
  'shopDiscountId',
  'priceId',
];
const CANVAS_CALL = /^\/(canvas|renovation)\//;

function inTheirWords(name: string, value: unknown): unknown {
  if (ADDED_FIELDS.has(name)) return undefined;
  if (name === 'receive' && Reflect.get(Object(value), 'receiveId') === 0) return {};
  if (name === 'problem' && typeof value === 'number') return undefined;
  const isNull = (Array.isArray(value) && value.length === 0) || (name.endsWith('Id') && value === 0);
  return isNull ? '' : value;
}

export async function startStandIn(mall: TestMall) {
  const approved = await mall.newBuyer();
  const complaints: string[] = [];
  const submissions: object[] = [];
  let settled = [];
  let payLatest = async () => {};

  function complainOf(path: string, params, hasPages: boolean, headers: Headers) {
    const complain = (text: string) => complaints.push(`${path}: ${text}`);
    for (const [name, value] of Object.entries(params)) {
      if (name.endsWith('Id') && value === '0') complain(`${name}=0 is read as an id`);
    }
    if (hasPages && !(params.page && params.pageSize)) complain('needs both page and pageSize');
    if (path === '/product/getById' && !(params.shopId && params.skuId)) complain('needs all three ids');
    if (headers.has('Idempotency-Key')) complain('knows no Idempotency-Key');
    if (path !== '/order/submit') return;
    for (const [index, shop] of params.shops.entries()) {
      const { distribution, skus } = settled[index];
      if (shop.distribution?.distributionPrice !== distribution.distributionPrice)
        complain('freight is lost');
      const isEchoed = (line, at) => CAMPAIGN_IDS.every((id) => (line[id] ?? 0) === skus[at][id]);
      if (!shop.skus.every(isEchoed)) complain('a promotion is lost');
    }
  }

  /** What the base protocol leaves out of a reply, or puts in its place. */
  function adapt(path: string, params, { data }: Envelope, token: string) {
    if (path === '/product/getById') delete data.skuId;
    if (path === '/user/getUser') delete data.marketInfo;
    if (path === '/cart/getCart') for (const shop of data) delete shop.total;
    if (path.endsWith('/getSettlement')) settled = data.shops;
    if (path === '/order/checkPay') Object.assign(data, { money: 0, time: undefined });
    if (path === '/order/submit') submissions.push(params);
    if (path === '/order/submit' || path === '/order/getUrl') {
      data.url = `data:image/svg+xml,${encodeURIComponent(renderSVG(`pay ${data.orderId}`))}`;
      const type = path === '/order/submit' ? PayTarget.checkout : PayTarget.order;
      payLatest = () =>
        mall.visitor.with({ token }).call(demoPay, { orderId: params.orderId ?? data.orderId, type });
    }
  }

  async function answer(path: string, request: Request): Promise<Response> {
    if (path.startsWith('/file/')) return mall.app.request(`/api${path}`);
    const endpoint = routes.find((route) => route.endpoint.path === path)?.endpoint;
    if (!endpoint || !BASE_AREAS.test(path) || ADDED_CALLS.has(path)) {
      if (path !== '/capabilities') complaints.push(`${path}: no such call`);
      return new Response('<h1>Not Found</h1>', { status: 404, headers: { 'Content-Type': 'text/html' } });
    }
    const isRead = request.method === 'GET';
    const params = isRead ? Object.fromEntries(new URL(request.url).searchParams) : await request.json();
    complainOf(path, params, 'pageSize' in endpoint.params.shape, request.headers);

    // Prices go to everyone.
    const token =
      isRead && endpoint.access === 'anyone' ? approved.token : (request.headers.get('Authorization') ?? '');
    const reply = await mall.visitor.with({ token }).attempt(endpoint, params);
    if (reply.code === Code.ok) adapt(path, params, reply, token);
    if (reply.code === Code.ok && EMPTY_CODE.has(path)) reply.code = '';
    const isAboutToken = reply.code === Code.tokenMissing || reply.code === Code.tokenInvalid;
    return new Response(JSON.stringify(reply, inTheirWords), {
      headers: {
        'Content-Type': isAboutToken || reply.code === '' ? 'text/html' : 'application/json',
        Date: mall.clock.now().toUTCString(),
      },
    });
  }

  const serve = (prefix: string, ofCanvas: boolean) => {
    const app = new Hono().all(`${prefix}/*`, ({ req }, next) => {
      const path = req.path.slice(prefix.length);
      return CANVAS_CALL.test(path) === ofCanvas ? answer(path, req.raw) : next();
    });
    return listen(app, '127.0.0.1', 0);
  };
  const [business, canvas] = [await serve('', false), await serve('/api', true)];

  return {
    /** For `volute serve` and `volute doctor`: business calls have no prefix, and canvas calls another port. */
    options: ['--api', `${business.origin}/`, '--canvas-api', canvas.origin],
    expectNoComplaints: () => expect([...new Set(complaints.splice(0))]).toEqual([]),
    submissions,
    /** Pays with the QR code that was given out last. */
    scanCode: () => payLatest(),
    close: () => Promise.all([business.close(), canvas.close()]),
  };
}
