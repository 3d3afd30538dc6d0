export { getCapabilities } from './get-capabilities';

/** Code in the first load writes `'name' satisfies Feature` instead, which leaves this list out of it. */
export const Feature = {
  /** `app/logout` exists. */
  logout: 'logout',
  /** `app/resetPassword` exists. */
  passwordReset: 'passwordReset',
  /** `classify/getClaasifyProducts` takes `minMoney` and `maxMoney`. */
  categoryPriceRange: 'categoryPriceRange',
  /** `catalogue/getListing` exists. */
  listingFilters: 'listingFilters',
  /** `app/getSuggestions` exists. */
  searchSuggestions: 'searchSuggestions',
  /** `app/checkSearch` exists. */
  searchCorrections: 'searchCorrections',
  /** `product/compare` exists. */
  comparison: 'comparison',
  /** Settlements take the chosen coupons, suggest the best ones and carry a `breakdown`. */
  checkoutBreakdown: 'checkoutBreakdown',
  /** `order/submit` and the calls that add to the cart honour `Idempotency-Key`, so they are safe to retry. */
  idempotentSubmit: 'idempotentSubmit',
  purchaseOrderNumber: 'purchaseOrderNumber',
  /** Payments carry a `transfer`, and `order/uploadReceipt` exists. */
  bankTransfer: 'bankTransfer',
  /** Any order stands for its checkout: `PayTarget.checkoutOfOrder`, and `ifCheckout` in staff and proforma calls. */
  checkoutPayment: 'checkoutPayment',
  /** `order/getCancellationQuote` exists. */
  cancellationQuote: 'cancellationQuote',
  /** A line can decline its campaign with `ifListPrice`. */
  listPrice: 'listPrice',
  /** Lines carry `allocations`, and `cart/setDetails` exists. */
  lineDetails: 'lineDetails',
  /** `receive/getRegions` exists. */
  freightRegions: 'freightRegions',
  /** `order/pay` exists. Only with `--demo`. */
  demoPayment: 'demoPayment',
  /** `after/getQuote` exists, and an approved return can still be withdrawn. */
  refundQuote: 'refundQuote',
  /** Only lines that await a review are listed as such, and `comment/getById` tells a review's order and addition. */
  reviewTracking: 'reviewTracking',
  /** Canvases are listed, kept by market and version, and can be restored, copied and unpublished. */
  pageVersions: 'pageVersions',
  /** `canvas/deleteCanvas` exists. */
  pageDeletion: 'pageDeletion',
  /** A canvas is saved with its `nameI18n`. */
  translatedPageNames: 'translatedPageNames',
  /** The server keeps drafts for all staff, and makes preview links to them. */
  pageDrafts: 'pageDrafts',
  /** Pages are published and unpublished at a set time. */
  pageSchedules: 'pageSchedules',
  /** A canvas may be a section, and `canvas/getUses` exists. */
  pageSections: 'pageSections',
  /** The mall serves public pages, `public/getPath` finds them, and a canvas is saved with its `details`. */
  publicPages: 'publicPages',
  /** `menu/getMenus` exists. */
  menus: 'menus',
  /** The `/parts` calls exist, search takes a `pumpId`, and skus carry a `leadTimeDays`. */
  spareParts: 'spareParts',
  /** `collect/set` exists, and each variant of a product is a favourite by itself. */
  favouriteVariants: 'favouriteVariants',
  /** The `/pumps` calls exist. */
  pumpCurves: 'pumpCurves',
  /** `product/getDocuments` exists. */
  productDocuments: 'productDocuments',
  /** The `/proforma` calls exist, and the profile holds the buyer's legal details. */
  proforma: 'proforma',
  /** The `/document` calls exist. */
  documents: 'documents',
  /** The `/shipment` calls exist, an order may be `partShipped`, and an after-sale takes `ifShipped`. */
  partShipments: 'partShipments',
  /** The `/invoice` calls exist. */
  invoices: 'invoices',
  /** Staff give companies credit terms, and `order/submit` takes `onAccount`. */
  payOnAccount: 'payOnAccount',
  /** Totals carry a `tax`, and the `/staff/tax` calls exist. */
  tax: 'tax',
  /** The `/contract` calls exist, and a sku carries its `breaks`. */
  contractPrices: 'contractPrices',
  /** The `/quickOrder` calls exist. */
  quickOrder: 'quickOrder',
  /** `quickOrder/getEnquiries` exists. */
  ownEnquiries: 'ownEnquiries',
  /** The `/company` calls exist, and an order names its `companyId` and who placed it. */
  companies: 'companies',
  /** The `/approval` calls exist, and `order/submit` refuses a requester's order above their limit. */
  approvals: 'approvals',
  /** The `/quotation` calls exist, and an order may have lines that are not in the catalogue. */
  quotations: 'quotations',
  /** The `/myPumps` calls exist. */
  installedPumps: 'installedPumps',
  /** The `/lists` calls exist. */
  partLists: 'partLists',
  /** `form/send` exists. */
  pageForms: 'pageForms',
  /** The `/staff/library` calls exist. */
  fileLibrary: 'fileLibrary',
  /** The `/staff` calls exist. */
  staffDesk: 'staffDesk',
  /** Staff hold roles, and the `/staff/member` calls exist. */
  staffRoles: 'staffRoles',
  /** API keys, webhooks and `/api/openapi.json` exist. */
  integrations: 'integrations',
} as const;

export type Feature = (typeof Feature)[keyof typeof Feature];
