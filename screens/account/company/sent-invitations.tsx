import { muted } from '../../../blocks/kit/theme/text.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  inviteMember,
  withdrawInvitation,
  type CompanyDetail,
  type SentInvitation,
} from '../../../services/contract/people/companies';
import { RoleBadges, useLimitText } from '../../shared/company/roles';
import { actionRow } from '../../shared/layout/rows.css';
import * as css from './company.css';
import { useCompanyChange } from './use-company-change';

function InvitationRow({ invitation, limit }: { invitation: SentInvitation; limit: string }) {
  const t = useText();
  const dateText = useDateText();
  const toast = useToast();
  const change = useCompanyChange();
  const { invitationId, email, roles, orderLimit } = invitation;
  const withdraw = useAction(() => change(request(withdrawInvitation, { invitationId })));
  const resend = useAction(async () => {
    await change(request(inviteMember, { email, roles, orderLimit }));
    toast.success(t('company.invited', { email }));
  });
  return (
    <li className={css.person}>
      <div>
        <strong>{email}</strong>
        <p className={muted}>
          {invitation.state === 'expired' ? (
            <Badge tone="warning">{t('invitation.expired')}</Badge>
          ) : (
            t('invitation.until', { date: dateText(invitation.expireTime) })
          )}
        </p>
      </div>
      <div className={css.cell}>
        <RoleBadges roles={roles} />
        {limit && <p className={muted}>{limit}</p>}
      </div>
      <div className={actionRow}>
        <Button size="sm" variant="secondary" {...resend}>
          {t('invitation.resend')}
        </Button>
        <Button size="sm" variant="secondary" {...withdraw}>
          {t('invitation.withdraw')}
        </Button>
      </div>
    </li>
  );
}

export function SentInvitations({ company }: { company: CompanyDetail }) {
  const t = useText();
  const limitOf = useLimitText(company);
  return (
    <Panel title={t('invitation.sent')}>
      <ul>
        {company.invitations.map((invitation) => (
          <InvitationRow key={invitation.invitationId} invitation={invitation} limit={limitOf(invitation)} />
        ))}
      </ul>
    </Panel>
  );
}
