import {
  Award,
  BellRing,
  Building2,
  ClipboardList,
  FilePenLine,
  FileSpreadsheet,
  FileText,
  FolderTree,
  Images,
  HandCoins,
  Handshake,
  Inbox,
  Landmark,
  LayoutDashboard,
  ListTree,
  MailWarning,
  Megaphone,
  Menu,
  MessageCircleQuestion,
  Newspaper,
  Package,
  Percent,
  Plug,
  ReceiptText,
  Scale,
  ScrollText,
  SearchX,
  Star,
  Store,
  Ticket,
  Truck,
  Undo2,
  UserCog,
  UserPlus,
  Users,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { editor, screens, staff } from 'virtual:catalogues';
import type { Needed } from '../../services/contract/staff/permissions';
import { lazyView, type ImportView, type LazyView } from '../shared/loading/lazy-view';
import { Feature } from '../../services/contract/site/capabilities';

export interface Section {
  /** The route is `/staff/<name>`. */
  name: string;
  /** The message key for the menu link and the section's heading. */
  label: string;
  icon: LucideIcon;
  view: LazyView<object>;
  /** It is in the menu only if the server lists this capability. */
  requires?: string | undefined;
  /** Who may open it. Without one, only administrators may. */
  permission?: Needed | undefined;
}

export interface SectionGroup {
  label: string;
  sections: readonly Section[];
}

/** The default export of a plugin's `desk.ts`. */
export interface DeskSection extends Omit<Section, 'name' | 'view'> {
  view: ImportView<object>;
}

const section = (
  name: string,
  label: string,
  icon: LucideIcon,
  permission: Needed | undefined,
  load: ImportView<object>,
  requires?: string,
): Section => ({ name, label, icon, permission, requires, view: lazyView(load, [screens, staff, editor]) });

const PLUGIN_SECTIONS = Object.entries(
  import.meta.glob<DeskSection>('../../blocks/*/desk.ts', { eager: true, import: 'default' }),
).map(([path, { label, icon, view, requires, permission }]) =>
  section(`plugin-${path.split('/').at(-2)}`, label, icon, permission, view, requires),
);

/** This is the desk's menu, with one line for each section. A section is its module's default export. */
// oxfmt-ignore
export const SECTION_GROUPS: readonly SectionGroup[] = [
  { label: 'staff.group.trade', sections: [
    section('overview', 'staff.overview', LayoutDashboard, 'catalogue:read', () => import('./sections/overview/overview')),
    section('orders', 'staff.orders', ClipboardList, 'orders:read', () => import('./sections/trade/orders')),
    section('quotations', 'quotes.title', FilePenLine, 'orders:read', () => import('./sections/quotations/quotations'), Feature.quotations),
    section('invoices', 'invoices.title', ReceiptText, 'orders:read', () => import('./sections/receivables/invoices'), Feature.invoices),
    section('after-sales', 'staff.claims', Undo2, 'orders:read', () => import('./sections/trade/after-sales')),
    section('enquiries', 'staff.enquiries', Inbox, 'orders:read', () => import('./sections/trade/enquiries')),
  ] },
  { label: 'staff.group.customers', sections: [
    section('buyers', 'staff.buyers', Users, 'customers:read', () => import('./sections/trade/buyers')),
    section('companies', 'staff.companies', Building2, 'customers:read', () => import('./sections/companies/companies'), Feature.companies),
    section('credit', 'staff.credit', HandCoins, 'customers:read', () => import('./sections/receivables/credit'), Feature.payOnAccount),
    section('contract-prices', 'staff.contracts', Handshake, 'prices:write', () => import('./sections/contract-prices/contract-prices'), Feature.contractPrices),
    section('import-customers', 'staff.customers', UserPlus, 'customers:write', () => import('./sections/import/customer-import')),
  ] },
  { label: 'staff.group.catalogue', sections: [
    section('products', 'staff.products', Package, 'catalogue:write', () => import('./sections/catalogue/products')),
    section('categories', 'staff.categories', ListTree, 'catalogue:write', () => import('./sections/catalogue/categories')),
    section('import', 'staff.import', FileSpreadsheet, 'catalogue:write', () => import('./sections/import/import')),
    section('media', 'staff.media', Images, 'catalogue:write', () => import('./sections/media/media')),
    section('failed-searches', 'staff.searches', SearchX, 'catalogue:read', () => import('./sections/catalogue/failed-searches'), Feature.searchCorrections),
    section('shops', 'staff.shops', Store, 'catalogue:write', () => import('./sections/catalogue/shops')),
  ] },
  { label: 'staff.group.offers', sections: [
    section('campaigns', 'staff.campaigns', Zap, 'prices:write', () => import('./sections/offers/campaigns')),
    section('coupons', 'staff.coupons', Ticket, 'prices:write', () => import('./sections/offers/coupons')),
    section('price-groups', 'staff.priceGroups', Percent, 'prices:write', () => import('./sections/offers/price-groups')),
    section('member-levels', 'staff.levels', Award, 'prices:write', () => import('./sections/offers/member-levels')),
  ] },
  { label: 'staff.group.content', sections: [
    section('notices', 'staff.notices', Megaphone, 'pages:write', () => import('./sections/content/notices')),
    section('articles', 'staff.articles', Newspaper, 'pages:write', () => import('./sections/content/articles')),
    section('article-categories', 'staff.articleCategories', FolderTree, 'pages:write', () => import('./sections/content/article-categories')),
    section('menus', 'staff.menus', Menu, 'pages:write', () => import('./sections/content/menus')),
    section('questions', 'staff.questions', MessageCircleQuestion, 'posts:write', () => import('./sections/trade/questions')),
    section('reviews', 'staff.reviews', Star, 'posts:write', () => import('./sections/trade/reviews')),
  ] },
  { label: 'staff.group.plugins', sections: PLUGIN_SECTIONS },
  { label: 'staff.group.terms', sections: [
    section('terms', 'staff.terms', Landmark, 'terms:write', () => import('./sections/settings/terms')),
    section('freight', 'staff.freight', Truck, 'prices:write', () => import('./sections/settings/freight')),
    section('tax', 'staff.tax', Scale, 'terms:write', () => import('./sections/settings/tax'), Feature.tax),
    section('proforma', 'staff.proforma', FileText, 'terms:write', () => import('./sections/settings/proforma-terms')),
  ] },
  { label: 'staff.group.mall', sections: [
    section('members', 'staff.members', UserCog, 'mall:manage', () => import('./sections/access/members'), Feature.staffRoles),
    section('integrations', 'staff.integrations', Plug, 'mall:manage', () => import('./sections/access/integrations'), Feature.integrations),
    section('alerts', 'staff.alerts', BellRing, 'mall:manage', () => import('./sections/settings/alerts')),
    section('undelivered', 'staff.jobs', MailWarning, 'mall:manage', () => import('./sections/settings/failed-jobs')),
    section('log', 'staff.log', ScrollText, 'mall:manage', () => import('./sections/settings/log')),
  ] },
];
