import { Bell, UserRound } from 'lucide-react';
import { useState } from 'react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { Dropdown } from '../../../blocks/kit/ui/dropdown';
import { item } from '../../../blocks/kit/ui/dropdown.css';
import { Picture } from '../../../blocks/kit/media/picture';
import { muted } from '../../../blocks/kit/theme/text.css';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useCapability, useUser } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { ROUTES } from '../../../engine/links/paths';
import { useLogOut } from '../../account/sign-in/use-log-out';
import { LIST_ROUTES, PUMP_ROUTES } from '../../shared/paths/pump-paths';
import { QUICK_ORDER_PATH, STAFF_PATH } from '../../shared/paths/shell-paths';
import { USER_CENTER_ROUTES } from '../../shared/paths/user-center-paths';
import * as css from './top-bar.css';

const LINKS = [
  { href: ROUTES.profile, label: 'shell.account.center' },
  { href: USER_CENTER_ROUTES.orders, label: 'shell.account.orders' },
  { href: USER_CENTER_ROUTES.favourites, label: 'shell.account.favourites' },
  { href: USER_CENTER_ROUTES.history, label: 'shell.account.history' },
  { href: USER_CENTER_ROUTES.coupons, label: 'shell.account.coupons' },
];
const STAFF_LINK = { href: STAFF_PATH, label: 'shell.staffDesk' };
const QUICK_ORDER_LINK = { href: QUICK_ORDER_PATH, label: 'shell.quickOrder' };
const PUMPS_LINK = { href: PUMP_ROUTES.all, label: 'shell.account.pumps' };
const LISTS_LINK = { href: LIST_ROUTES.all, label: 'shell.account.lists' };
const MAX_BADGE_COUNT = 99;

function MessagesLink({ unread }: { unread: number }) {
  const t = useText();
  const label = t('shell.account.messages', { unread });
  return (
    <Anchor href={USER_CENTER_ROUTES.messages} aria-label={label} title={label} className={css.control}>
      <Bell size={16} />
      {unread > 0 && (
        <Badge tone="solid" className={css.unread}>
          {unread > MAX_BADGE_COUNT ? `${MAX_BADGE_COUNT}+` : unread}
        </Badge>
      )}
    </Anchor>
  );
}

export default function AccountMenu() {
  const t = useText();
  const { data: user } = useUser();
  const hasStaffDesk = useCapability(Feature.staffDesk);
  const hasQuickOrder = useCapability(Feature.quickOrder);
  const hasPumps = useCapability(Feature.installedPumps);
  const hasLists = useCapability(Feature.partLists);
  const logOut = useLogOut();
  const [confirmingLogOut, setConfirmingLogOut] = useState(false);
  const links = [
    ...(hasStaffDesk && user?.ifStaff ? [STAFF_LINK] : []),
    ...LINKS,
    ...(hasPumps ? [PUMPS_LINK] : []),
    ...(hasLists ? [LISTS_LINK] : []),
    ...(hasQuickOrder ? [QUICK_ORDER_LINK] : []),
  ];

  const label = (
    <>
      {user?.headImage ? (
        <Picture src={user.headImage} alt="" className={css.avatar} />
      ) : (
        <UserRound size={15} />
      )}
      {user?.name && <VisuallyHidden>{t('shell.account')} </VisuallyHidden>}
      <span className={css.name}>{user?.name || t('shell.account')}</span>
    </>
  );
  return (
    <>
      <MessagesLink unread={user?.notRead ?? 0} />
      <Dropdown label={label} align="end" className={css.strong}>
        {(close) => (
          <>
            {user && (
              <p className={css.identity}>
                <strong>{user.workUnit || user.name}</strong>
                <span className={muted}>{user.email}</span>
                <span className={muted}>{user.groupName}</span>
              </p>
            )}
            {links.map((link) => (
              <Anchor key={link.href} href={link.href} className={item} onClick={close}>
                {t(link.label)}
              </Anchor>
            ))}
            <button
              type="button"
              className={item}
              onClick={() => {
                close();
                setConfirmingLogOut(true);
              }}
            >
              {t('shell.logOut')}
            </button>
          </>
        )}
      </Dropdown>
      {confirmingLogOut && (
        <ConfirmDialog
          title={t('shell.logOut.confirm')}
          confirmLabel={t('shell.logOut')}
          onConfirm={logOut}
          onClose={() => setConfirmingLogOut(false)}
        />
      )}
    </>
  );
}
