// How many statements a call may run, with the token's, `begin` and `commit`. Every call that a test makes
// through a test mall's callers is held to this.

const DEFAULT_BUDGET = { read: 5, write: 15 };

/** A call with an API key also finds the key, counts towards its rate limit, and notes its use. */
export const QUERIES_OF_A_KEY = 3;

const each = (budget: number, ...paths: string[]) => Object.fromEntries(paths.map((path) => [path, budget]));

const BUDGETS: Record<string, number> = {
  '/cart/addCart': 5,
  // A line whose allocation follows its quantity is written once more.
  '/cart/updateNumber': 6,

  // These follow chains of superseded numbers, with a query for each step. A list does so only for such a number
  // or for a pump's parts, and tests/server/query-counts.test.ts holds the others to 5.
  ...each(14, '/app/getSearchProducts', '/classify/getClaasifyProducts', '/shop/getShopProducts'),
  '/app/getSuggestions': 14,
  ...each(10, '/parts/getByPump', '/parts/getReplacement'),
  ...each(18, '/parts/getFitment', '/product/compare'),
  // So does renewing the index of variants after an import. tests/server/listing.test.ts holds a plain page to 3.
  '/catalogue/getListing': 20,
  '/myPumps/getById': 14,
  '/myPumps/import': 20,
  ...each(25, '/quickOrder/parse', '/quickOrder/check', '/quickOrder/addToCart'),

  // A text that finds nothing is tried word by word, and then with each word's likely spellings.
  '/app/checkSearch': 14,

  // These read a record from several tables, with one query for each.
  ...each(
    10,
    '/order/getAll',
    '/order/getById',
    '/order/getCancellationQuote',
    '/order/refund',
    '/proforma/get',
    '/document/get',
    '/document/getAll',
  ),
  ...each(10, '/staff/order/getAll', '/staff/order/getById', '/staff/product/getAll'),
  // This first gives the committed changes their places in the feed.
  '/staff/order/getChanges': 15,
  ...each(6, '/staff/campaign/getAll', '/staff/memberLevel/getAll', '/canvas/getUses', '/footprint/getAll'),

  // This is a write, although the protocol makes it a GET.
  '/cart/clearInvalidSku': 6,

  // These lock, change and report on each order of a checkout or of a group.
  ...each(30, '/order/uploadReceipt', '/staff/order/rejectReceipt'),
  ...each(40, '/order/pay', '/order/cancel', '/staff/order/close', '/staff/order/confirmTransfer'),
  // On account, it also checks the credit and releases each order for shipping.
  '/order/submit': 45,

  // These also issue documents or settle invoices, and tell the buyer and the company's accounts members.
  ...each(60, '/staff/order/ship', '/staff/shipment/create', '/staff/order/closeRest', '/staff/after/decide'),
  ...each(30, '/staff/invoice/recordPayment', '/staff/invoice/reversePayment', '/staff/order/promise'),
  '/shipment/confirm': 20,
  ...each(7, '/shipment/getByOrder', '/staff/shipment/getByOrder'),

  // These price a quotation as its buyer, or write its orders, and tell each person who takes part in it.
  ...each(8, '/staff/quotation/getDraft', '/staff/quotation/findParts'),
  ...each(
    25,
    '/quotation/comment',
    '/quotation/decline',
    '/staff/quotation/comment',
    '/staff/quotation/withdraw',
  ),
  ...each(20, '/quotation/request', '/staff/quotation/preview'),
  ...each(45, '/quotation/accept', '/staff/quotation/send', '/staff/quotation/start'),

  // These check a whole record, and write its parts.
  ...each(20, '/canvas/saveCanvas', '/canvas/restoreVersion', '/staff/campaign/save'),
  '/canvas/schedulePublishing': 25,
  ...each(40, '/staff/product/save', '/staff/product/create'),
  ...each(25, '/staff/category/save', '/staff/category/delete'),

  // This also shows the buyer's held posts, and in tests its mail is delivered before the reply.
  '/staff/buyer/approve': 20,

  // These lock and read a company's members, and in tests their mail is delivered before the reply.
  ...each(25, '/company/found', '/company/invite', '/company/acceptInvitation', '/company/removeMember'),
  ...each(25, '/staff/company/invite', '/staff/company/removeMember', '/staff/company/save'),

  // This checks a password under its limits, and mails each administrator.
  '/staff/terms/save': 20,
  // These settle a checkout, and then tell the approvers or place the orders.
  ...each(30, '/approval/request', '/approval/requestQuotation'),
  '/approval/approve': 60,
  '/approval/getById': 12,
  '/approval/decline': 20,

  // These work through a file in batches.
  ...each(35, '/staff/catalogue/check', '/staff/catalogue/export'),
  '/staff/catalogue/import': 150,
  ...each(25, '/staff/contract/check', '/staff/contract/import'),
  // This writes a mail and a membership for each row.
  '/staff/buyer/import': 40,
  ...each(40, '/staff/media/check', '/staff/media/place'),
  // This stores each file of a ZIP by itself, with its resized copies.
  '/staff/media/upload': 1000,

  // These search every table that holds text.
  '/staff/library/getUses': 90,
  '/staff/library/delete': 100,
  '/staff/library/add': 20,
};

export const budgetOf = (method: string | undefined, path: string): number =>
  BUDGETS[path] ?? DEFAULT_BUDGET[method === 'GET' ? 'read' : 'write'];
