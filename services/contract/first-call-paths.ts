// The calls that the boot script sends. They are separate from their schemas, because it must not import zod.
export const MARKETS_PATH = '/market/getMarkets';
export const CAPABILITIES_PATH = '/capabilities';
export const ROOT_CATEGORIES_PATH = '/classify/getFirstClassify';
export const CATEGORY_TREE_PATH = '/classify/getClassifyTree';
export const USER_PATH = '/user/getUser';
export const CART_CONTENTS_PATH = '/cart/getCart';
export const PRODUCT_PATH = '/product/getById';
export const MENUS_PATH = '/menu/getMenus';
export const MEMBERSHIP_PATH = '/company/getMembership';
export const LISTING_PATH = '/catalogue/getListing';
