import { Feature } from '../../contract/site/capabilities';
import { removeExpiredSecrets } from '../people/accounts/clean-up';
import { accountRoutes } from './routes/people/accounts';
import { addressRoutes } from './routes/people/addresses';
import { afterSaleRoutes } from './routes/trade/after-sale';
import { approvalRoutes } from './routes/trade/approvals';
import type { Area } from './area';
import { campaignBlockRoutes } from './routes/catalogue/campaign-blocks';
import { zoneRoutes } from './routes/catalogue/campaign-zones';
import { publishingRoutes } from './routes/content/publishing';
import { draftRoutes, scheduleRoutes } from './routes/content/drafts';
import { removeClosedDrafts } from '../content/canvases/drafts';
import { runSchedules } from '../content/canvases/schedules';
import { canvasRoutes } from './routes/content/canvases';
import { cartRoutes } from './routes/trade/cart';
import { removeOldCatalogueFiles } from './catalogue-files/clean-up';
import { catalogueFileRoutes } from './routes/staff/catalogue-files';
import { removeUnconfirmedMedia } from './catalogue-files/media/stage-files';
import { alertOverdueInvoices, alertQueue, alertStaff } from './alerts/alert-queue';
import { alertRoutes } from './alerts/alert-routes';
import { customerImportRoutes } from './customer-files/customer-routes';
import { reportRoutes } from './reports/report-routes';
import { mediaRoutes } from './routes/staff/media';
import { categoryRoutes } from './routes/catalogue/categories';
import { checkoutRoutes } from './routes/trade/checkout';
import { articleRoutes } from './routes/content/articles';
import { companyRoutes } from './routes/companies/member-routes';
import { staffCompanyRoutes } from './routes/companies/staff-routes';
import { couponRoutes } from './routes/catalogue/coupons';
import { contractPriceRoutes } from './routes/trade/contract-prices';
import { taxRoutes } from './routes/staff/tax';
import { orderDocumentRoutes } from './routes/trade/order-documents';
import { documentRoutes } from './routes/trade/documents';
import { enquiryRoutes } from './routes/trade/enquiries';
import { deleteOldVisits } from '../content/favourites/history';
import { failedJobRoutes } from './routes/staff/failed-jobs';
import { mailQueue } from '../platform/queue/mail-queue';
import { saveRecentVisits } from '../content/favourites/visits';
import { favouriteRoutes } from './routes/content/favourites';
import { formRoutes } from './routes/content/forms';
import { freightRoutes } from './routes/catalogue/freight';
import { groupRoutes } from './routes/trade/groups';
import { inboxRoutes } from './routes/people/inbox';
import { libraryRoutes } from './routes/content/library';
import { listingRoutes } from './routes/catalogue/listing';
import { updateVariantIndex } from '../catalogue/listing/variant-index';
import { marketRoutes } from './routes/people/markets';
import { noticeRoutes } from './routes/people/notices';
import { enforceDeadlines } from '../trade/workflows/deadlines';
import { cancellationQuoteRoute, orderRoutes } from './routes/trade/orders';
import { installedPumpRoutes } from './routes/trade/installed-pumps';
import { partListRoutes } from './routes/trade/part-lists';
import { partsRoutes } from './routes/catalogue/parts';
import { paymentRoutes } from './routes/trade/payment';
import { productRoutes } from './routes/catalogue/products';
import { proformaTermsRoutes } from './routes/staff/proforma-terms';
import { proformaRoutes } from './routes/trade/proforma';
import { creditRoutes } from './routes/staff/credit';
import { invoiceRoutes } from './routes/trade/invoices';
import { shipmentRoutes } from './routes/trade/shipments';
import { questionRoutes } from './routes/content/questions';
import { quickOrderRoutes } from './routes/trade/quick-order';
import { quotationRoutes } from './routes/trade/quotations';
import { staffQuotationRoutes } from './routes/staff/quotations';
import { removeUnsentAttachments } from '../trade/quotations/attachments';
import { reviewRoutes } from './routes/content/reviews';
import { searchRoutes } from './routes/catalogue/search';
import { completeSearchIndex } from '../catalogue/search/search-index';
import { saveRecentFailedSearches, trimFailedSearches } from '../catalogue/search/failed-searches';
import { failedSearchRoutes } from './routes/staff/failed-searches';
import { comparisonRoutes } from './routes/catalogue/comparison';
import { shopRoutes } from './routes/catalogue/shops';
import { buyerRoutes } from './routes/staff/buyers';
import { logRoutes } from './routes/staff/log';
import { staffOrderRoutes } from './routes/staff/orders';
import { editorRoutes } from './routes/staff/editors/routes';
import { termsRoutes } from './routes/staff/terms';
import { menuRoutes } from './routes/staff/menus';
import { publicPageRoutes } from './routes/content/public-pages';
import { uploadRoutes } from './routes/people/uploads';
import { memberRoutes } from './routes/staff/access/members';
import { apiKeyRoutes } from './routes/staff/access/api-keys';
import { webhookRoutes } from './routes/staff/access/webhooks';
import { queueWebhooks, removeOldDeliveries, webhookQueue } from './webhooks/deliveries';
import { erpRoutes } from './routes/staff/access/erp';
import { positionOrderChanges } from '../trade/erp/order-feed';

export const areas: Area[] = [
  // Accounts, the catalogue and content.
  {
    routes: accountRoutes,
    capabilities: [Feature.logout, Feature.passwordReset],
    jobs: [removeExpiredSecrets],
  },
  {
    routes: [...marketRoutes, ...categoryRoutes, ...productRoutes, ...shopRoutes],
    capabilities: [Feature.categoryPriceRange],
  },
  {
    routes: [...searchRoutes, ...failedSearchRoutes],
    capabilities: [Feature.searchSuggestions, Feature.searchCorrections],
    jobs: [completeSearchIndex, saveRecentFailedSearches, trimFailedSearches],
  },
  { routes: comparisonRoutes, capabilities: [Feature.comparison] },
  { routes: listingRoutes, capabilities: [Feature.listingFilters], jobs: [updateVariantIndex] },
  { routes: partsRoutes, capabilities: [Feature.spareParts, Feature.pumpCurves, Feature.productDocuments] },
  { routes: [...campaignBlockRoutes, ...zoneRoutes, ...couponRoutes] },
  { routes: [...canvasRoutes, ...articleRoutes, ...noticeRoutes] },
  {
    routes: publishingRoutes,
    capabilities: [
      Feature.pageVersions,
      Feature.pageDeletion,
      Feature.translatedPageNames,
      Feature.pageSections,
    ],
  },
  { routes: draftRoutes, capabilities: [Feature.pageDrafts], jobs: [removeClosedDrafts] },
  { routes: scheduleRoutes, capabilities: [Feature.pageSchedules], jobs: [runSchedules] },
  { routes: libraryRoutes, capabilities: [Feature.fileLibrary] },
  { routes: formRoutes, capabilities: [Feature.pageForms] },
  { routes: publicPageRoutes, capabilities: [Feature.publicPages], isOn: (mall) => mall.publicPages },
  { routes: menuRoutes, capabilities: [Feature.menus] },
  { routes: catalogueFileRoutes, jobs: [removeOldCatalogueFiles] },
  { routes: [...customerImportRoutes, ...reportRoutes] },
  { routes: alertRoutes, queues: [alertQueue], listeners: [alertStaff], jobs: [alertOverdueInvoices] },
  { routes: mediaRoutes, jobs: [removeUnconfirmedMedia] },
  {
    routes: favouriteRoutes,
    capabilities: [Feature.favouriteVariants],
    jobs: [saveRecentVisits, deleteOldVisits],
  },

  // Buying.
  {
    routes: [...cartRoutes, ...addressRoutes, ...checkoutRoutes],
    capabilities: [
      Feature.checkoutBreakdown,
      Feature.idempotentSubmit,
      Feature.purchaseOrderNumber,
      Feature.listPrice,
      Feature.lineDetails,
    ],
  },
  { routes: [...companyRoutes, ...staffCompanyRoutes], capabilities: [Feature.companies] },
  { routes: approvalRoutes, capabilities: [Feature.approvals] },
  { routes: freightRoutes, capabilities: [Feature.freightRegions] },
  { routes: [cancellationQuoteRoute], capabilities: [Feature.cancellationQuote] },
  {
    routes: paymentRoutes,
    capabilities: [Feature.bankTransfer, Feature.checkoutPayment],
    demoCapabilities: [Feature.demoPayment],
  },
  { routes: [...orderRoutes, ...groupRoutes], jobs: [enforceDeadlines] },
  {
    routes: [...quickOrderRoutes, ...enquiryRoutes],
    capabilities: [Feature.quickOrder, Feature.ownEnquiries],
  },
  {
    routes: [...quotationRoutes, ...staffQuotationRoutes],
    capabilities: [Feature.quotations],
    jobs: [removeUnsentAttachments],
  },
  { routes: shipmentRoutes, capabilities: [Feature.partShipments] },
  { routes: [...invoiceRoutes, ...creditRoutes], capabilities: [Feature.invoices, Feature.payOnAccount] },
  { routes: [...proformaRoutes, ...proformaTermsRoutes], capabilities: [Feature.proforma] },
  { routes: [...documentRoutes, ...orderDocumentRoutes], capabilities: [Feature.documents] },
  { routes: taxRoutes, capabilities: [Feature.tax] },
  { routes: contractPriceRoutes, capabilities: [Feature.contractPrices] },
  { routes: installedPumpRoutes, capabilities: [Feature.installedPumps] },
  { routes: partListRoutes, capabilities: [Feature.partLists] },
  { routes: failedJobRoutes, queues: [mailQueue] },
  { routes: afterSaleRoutes, capabilities: [Feature.refundQuote] },
  { routes: reviewRoutes, capabilities: [Feature.reviewTracking] },
  { routes: [...questionRoutes, ...inboxRoutes, ...uploadRoutes] },
  {
    routes: [...buyerRoutes, ...staffOrderRoutes, ...editorRoutes, ...termsRoutes, ...logRoutes],
    capabilities: [Feature.staffDesk],
  },
  { routes: memberRoutes, capabilities: [Feature.staffRoles] },
  {
    routes: [...apiKeyRoutes, ...webhookRoutes, ...erpRoutes],
    capabilities: [Feature.integrations],
    listeners: [queueWebhooks],
    queues: [webhookQueue],
    jobs: [removeOldDeliveries, positionOrderChanges],
  },
];
