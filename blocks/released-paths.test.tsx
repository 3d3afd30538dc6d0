import * as engine from '../engine/library';
import released from '../tests/fixtures/released-surface.json';
import * as blocks from './library';

// Blocks written for version 0.1 import these paths and names, as its documentation told them to.
const RELEASED = [
  ['./kit/anchor', 'Anchor OptionalAnchor'],
  ['./kit/badge', 'Badge'],
  ['./kit/block-frame', 'BlockFrame'],
  ['./kit/breadcrumbs', 'Breadcrumbs'],
  ['./kit/breakpoints', 'media layer'],
  ['./kit/button', 'buttonClass Button IconButton ButtonLink'],
  ['./kit/callout', 'TONE_ICONS Callout'],
  ['./kit/carousel', 'Carousel'],
  ['./kit/choice', 'Checkbox Radio ChoiceGroup'],
  ['./kit/column', 'Column'],
  ['./kit/confirm-dialog', 'ConfirmDialog'],
  ['./kit/dialog', 'Dialog DialogActions'],
  ['./kit/dropdown', 'Dropdown'],
  ['./kit/field', 'useFieldNote TextField PasswordField SelectField TextAreaField'],
  ['./kit/kit-root', 'KitRoot'],
  ['./kit/loaded', 'Loading Loaded'],
  ['./kit/pagination', 'usePage Pagination'],
  ['./kit/panel', 'Panel'],
  ['./kit/picture', 'Picture'],
  ['./kit/price', 'useSeesPrices PriceWithheld Price'],
  ['./kit/product-card', 'ProductCard ProductCardSkeleton'],
  ['./kit/product-grid', 'ProductGrid ProductGridSkeleton'],
  ['./kit/quantity-input', 'QuantityInput'],
  ['./kit/rich-text', 'hasRichText RichText'],
  ['./kit/section-heading', 'SectionHeading'],
  ['./kit/skeleton', 'Skeleton SkeletonLines'],
  ['./kit/stars', 'Stars StarsInput'],
  ['./kit/state-message', 'StateMessage ErrorMessage'],
  ['./kit/tabs', 'useTab Tabs'],
  ['./kit/theme.css', 'vars'],
  ['./kit/toast', 'useToast Toaster'],
  ['./kit/tokens', 'tokens variableName tokenNames'],
  [
    './kit/schemas',
    'ALIGNMENTS frameFields headingFields fontWeight captionFields bannerSlides needs needsPicture',
  ],
  ['./kit/stories', 'blockParameters pageOf demoPicture words linkToCategory sampleCards sampleSlides'],
  [
    '../services/contract/canvas',
    'getCanvas getClassify getProducts getMemberProducts getCoupons getShopCoupons getPlatformSeckills getPlatformDiscounts getGroupProducts getShopSeckills getShopDiscounts getShopGroups getBundles getNotices getMarkets CanvasType PC_TERMINAL',
  ],
  ['../services/contract/capabilities', 'getCapabilities Feature'],
  ['../services/contract/endpoint', 'endpoint WITH_PROGRESS request'],
  [
    '../engine/define',
    'select defineField onlyWhen withEditor link list reference references paragraph richText text image video webAddress choice color dateTime number toggle idIn isEmpty isList isObject numberIn objectIn textIn LINK_KINDS paths withQuery defineBlock',
  ],
  [
    '../engine',
    'paths editBlock getIn newBlock setIn upgradeBlock fieldOf defaultsOf shapeOf translationsKey safeAddress safePictureAddress linkKindOf resolveLink LIMITS parseBlock parseCanvas readDocument AUDIENCES isVisible createRegistry Canvas reimport loadView',
  ],
  [
    '../i18n',
    'loadCatalogue Messages useLanguage useText LANGUAGES DEFAULT_LANGUAGE LOCALES LANGUAGE_NAMES languageOf translate',
  ],
  ['../tests/support/canvas-parts', 'blankLink storeLink categoryTree obstaclesTo hrefsIn picturesIn'],
  ['../tests/support/render-block', 'renderBlock'],
];

test.each(RELEASED)('%s still has its released exports', async (path, names) => {
  const module = await import(/* @vite-ignore */ path);
  expect(names.split(' ').filter((name) => module[name] === undefined)).toEqual([]);
});

const { canvasApi, param, wire, registry } = blocks;

test.each(Object.entries({ 'volute/engine': engine, 'volute/blocks': blocks, canvasApi, param, wire }))(
  'the library’s %s still has its released exports',
  (name, module) =>
    expect(Object.keys(module)).toEqual(expect.arrayContaining(released.exports[name].split(' '))),
);

test('every released type of block is still read', () => {
  expect(released.blockTypes.split(' ').filter((type) => !registry.find(type))).toEqual([]);
});
