import {
  Bell,
  Building2,
  ChevronDown,
  ClipboardCheck,
  Handshake,
  FilePenLine,
  Fan,
  Heart,
  History,
  KeyRound,
  ListChecks,
  MapPin,
  Menu,
  MessageSquareText,
  MessagesSquare,
  Package,
  ReceiptText,
  Smartphone,
  Star,
  Ticket,
  Undo2,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useCapabilities, useUser } from '../../../services/client';
import { APPROVALS_PATH, COMPANY_PATH } from '../../../services/contract/people/company-paths';
import { Feature } from '../../../services/contract/site/capabilities';
import { QUOTATION_ROUTES } from '../../../services/contract/trade/quotation-paths';
import { ROUTES } from '../../../engine/links/paths';
import { useMembership } from '../../shared/company/use-membership';
import { LIST_ROUTES, PUMP_ROUTES } from '../../shared/paths/pump-paths';
import { USER_CENTER_ROUTES } from '../../shared/paths/user-center-paths';
import * as css from './account.css';

interface MenuLink {
  href: string;
  icon: LucideIcon;
  label: string;
  /** The link appears only if the server lists this. */
  capability?: Feature;
  /** The link appears only to a member of a company. */
  forMembers?: boolean;
}

const GROUPS: { label: string; links: MenuLink[] }[] = [
  {
    label: 'center.group.account',
    links: [
      { href: ROUTES.profile, icon: UserRound, label: 'profile.title' },
      { href: COMPANY_PATH, icon: Building2, label: 'company.title', capability: Feature.companies },
      { href: USER_CENTER_ROUTES.messages, icon: Bell, label: 'inbox.title' },
    ],
  },
  {
    label: 'center.group.purchases',
    links: [
      { href: USER_CENTER_ROUTES.orders, icon: Package, label: 'shell.account.orders' },
      {
        href: APPROVALS_PATH,
        icon: ClipboardCheck,
        label: 'approval.title',
        capability: Feature.approvals,
        forMembers: true,
      },
      {
        href: QUOTATION_ROUTES.list,
        icon: FilePenLine,
        label: 'quotes.title',
        capability: Feature.quotations,
      },
      {
        href: USER_CENTER_ROUTES.invoices,
        icon: ReceiptText,
        label: 'invoices.title',
        capability: Feature.invoices,
      },
      { href: USER_CENTER_ROUTES.claims, icon: Undo2, label: 'afterSale.list' },
    ],
  },
  {
    label: 'center.group.parts',
    links: [
      { href: PUMP_ROUTES.all, icon: Fan, label: 'shell.account.pumps', capability: Feature.installedPumps },
      {
        href: LIST_ROUTES.all,
        icon: ListChecks,
        label: 'shell.account.lists',
        capability: Feature.partLists,
      },
      { href: USER_CENTER_ROUTES.favourites, icon: Heart, label: 'shell.account.favourites' },
      { href: USER_CENTER_ROUTES.history, icon: History, label: 'shell.account.history' },
      {
        href: USER_CENTER_ROUTES.contractPrices,
        icon: Handshake,
        label: 'contract.title',
        capability: Feature.contractPrices,
        forMembers: true,
      },
      { href: USER_CENTER_ROUTES.coupons, icon: Ticket, label: 'shell.account.coupons' },
    ],
  },
  {
    label: 'center.group.posts',
    links: [
      {
        href: USER_CENTER_ROUTES.enquiries,
        icon: MessageSquareText,
        label: 'enquiries.title',
        capability: Feature.ownEnquiries,
      },
      { href: USER_CENTER_ROUTES.questions, icon: MessagesSquare, label: 'ownQuestions.title' },
      { href: USER_CENTER_ROUTES.reviews, icon: Star, label: 'reviews.title' },
    ],
  },
  {
    label: 'center.group.settings',
    links: [
      { href: USER_CENTER_ROUTES.addresses, icon: MapPin, label: 'address.title' },
      { href: USER_CENTER_ROUTES.phone, icon: Smartphone, label: 'phone.title' },
      { href: USER_CENTER_ROUTES.password, icon: KeyRound, label: 'password.title' },
    ],
  },
];

/** In a narrow window the menu collapses into one button. */
export function CenterMenu() {
  const t = useText();
  const [path] = useLocation();
  const membership = useMembership();
  const counts: Record<string, number | undefined> = {
    [USER_CENTER_ROUTES.messages]: useUser().data?.notRead,
    [APPROVALS_PATH]: membership?.toApprove,
  };
  const [open, setOpen] = useState(false);
  const capabilities = useCapabilities();
  const isOffered = ({ capability, forMembers }: MenuLink) =>
    (!capability || capabilities?.includes(capability)) && (!forMembers || membership);
  const current = path === USER_CENTER_ROUTES.root ? ROUTES.profile : path;

  return (
    <Panel flush>
      <nav aria-label={t('shell.account.center')} className={css.menu}>
        <button type="button" aria-expanded={open} className={css.menuToggle} onClick={() => setOpen(!open)}>
          <Menu size={18} />
          <span className={css.menuLabel}>{t('shell.account.center')}</span>
          <ChevronDown size={18} />
        </button>
        {GROUPS.map(({ label: group, links }) => (
          <div key={group} className={css.menuGroup}>
            <p className={css.menuGroupLabel}>{t(group)}</p>
            <ul aria-label={t(group)}>
              {links.filter(isOffered).map(({ href, icon: Icon, label }) => (
                <li key={href}>
                  <Anchor
                    href={href}
                    aria-current={href === current ? 'page' : undefined}
                    className={css.menuLink}
                    onClick={() => setOpen(false)}
                  >
                    <Icon size={18} />
                    <span className={css.menuLabel}>{t(label)}</span>{' '}
                    {Boolean(counts[href]) && <Badge tone="solid">{counts[href]}</Badge>}
                  </Anchor>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
    </Panel>
  );
}
