/** The user center's routes. Blocks link to the profile too, so its path is the engine's `ROUTES.profile`. */
export const USER_CENTER_ROUTES = {
  root: '/userCenter',
  messages: '/message',
  orders: '/myOrder',
  invoices: '/invoices',
  claims: '/orderAfterSale',
  reviews: '/myEvaluate',
  questions: '/qaList',
  enquiries: '/myEnquiries',
  favourites: '/favorites',
  history: '/browseRecords',
  coupons: '/couponPackage',
  contractPrices: '/contractPrices',
  addresses: '/signingAddress',
  phone: '/changePhone',
  password: '/updatePsd',
};
