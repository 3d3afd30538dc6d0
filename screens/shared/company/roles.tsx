import { Checkbox, ChoiceGroup } from '../../../blocks/kit/forms/choice';
import { Badge } from '../../../blocks/kit/ui/badge';
import { useText } from '../../../i18n';
import { useMoney, type Currency } from '../../../services/client';
import { COMPANY_ROLES, type CompanyRole } from '../../../services/contract/people/company-roles';
import * as css from './roles.css';

const ROLE_TEXTS: Record<CompanyRole, { name: string; detail: string }> = {
  administrator: { name: 'company.role.administrator', detail: 'company.role.administrator.detail' },
  approver: { name: 'company.role.approver', detail: 'company.role.approver.detail' },
  requester: { name: 'company.role.requester', detail: 'company.role.requester.detail' },
  accounts: { name: 'company.role.accounts', detail: 'company.role.accounts.detail' },
};

export function RoleBadges({ roles }: { roles: readonly CompanyRole[] }) {
  const t = useText();
  return (
    <span className={css.badges}>
      {roles.map((role) => (
        <Badge key={role} tone="accent">
          {t(ROLE_TEXTS[role].name)}
        </Badge>
      ))}
    </span>
  );
}

/** Returns a function that words a requester's limit, and gives "" for anyone else. */
export function useLimitText(
  currency: Currency,
): (holder: { roles: CompanyRole[]; orderLimit: number }) => string {
  const t = useText();
  const money = useMoney();
  return ({ roles, orderLimit }) => {
    if (!roles.includes('requester')) return '';
    if (orderLimit === 0) return t('company.limit.none');
    return t('company.limit.upTo', { limit: money(orderLimit, { currency, short: true }) });
  };
}

interface RoleChoicesProps {
  value: CompanyRole[];
  error: string | undefined;
  onChange: (roles: CompanyRole[]) => void;
}

export function RoleChoices({ value, error, onChange }: RoleChoicesProps) {
  const t = useText();
  const toggle = (toggled: CompanyRole) =>
    onChange(COMPANY_ROLES.filter((role) => value.includes(role) !== (role === toggled)));
  return (
    <ChoiceGroup label={t('company.roles')} required error={error}>
      {COMPANY_ROLES.map((role) => (
        <Checkbox
          key={role}
          className={css.choice}
          label={t(ROLE_TEXTS[role].name)}
          hint={t(ROLE_TEXTS[role].detail)}
          checked={value.includes(role)}
          onChange={() => toggle(role)}
        />
      ))}
    </ChoiceGroup>
  );
}
