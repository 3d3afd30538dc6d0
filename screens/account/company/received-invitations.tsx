import { muted } from '../../../blocks/kit/theme/text.css';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useApi, useDateText, useQuery, useUser } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  acceptInvitation,
  declineInvitation,
  getInvitations,
  type ReceivedInvitation,
} from '../../../services/contract/people/companies';
import { RoleBadges } from '../../shared/company/roles';
import { stack } from '../../shared/layout/layout.css';
import { row } from '../../shared/layout/rows.css';
import { useCompanyChange } from './use-company-change';

const CLOSED = {
  accepted: 'invitation.closed.used',
  declined: 'invitation.closed.declined',
  withdrawn: 'invitation.closed.withdrawn',
  expired: 'invitation.closed.expired',
};

function OpenInvitation({ invitation, isMember }: { invitation: ReceivedInvitation; isMember: boolean }) {
  const t = useText();
  const dateText = useDateText();
  const change = useCompanyChange();
  const { invitationId, companyName: company, inviterName: inviter } = invitation;
  const accept = useAction(() => change(request(acceptInvitation, { invitationId })));
  const decline = useAction(() => change(request(declineInvitation, { invitationId })));
  return (
    <Panel title={t('invitation.title', { inviter, company })}>
      <div className={stack}>
        <RoleBadges roles={invitation.roles} />
        <p>{t('invitation.detail')}</p>
        {isMember && <Callout tone="warning">{t('invitation.leaveFirst')}</Callout>}
        <div className={row}>
          <Button disabled={isMember} {...accept}>
            {t('invitation.accept')}
          </Button>
          <Button variant="secondary" {...decline}>
            {t('invitation.decline')}
          </Button>
          <span className={muted}>{t('invitation.until', { date: dateText(invitation.expireTime) })}</span>
        </div>
      </div>
    </Panel>
  );
}

/** Says why the invitation that a mail's link names cannot be answered. */
function LinkProblem({ linked, isMember }: { linked: ReceivedInvitation | undefined; isMember: boolean }) {
  const t = useText();
  const email = useUser().data?.email ?? '';
  if (!linked) return <Callout tone="warning">{t('invitation.otherAddress', { email })}</Callout>;
  if (linked.state === 'open' || (linked.state === 'accepted' && isMember)) return null;
  return <Callout tone="warning">{t(CLOSED[linked.state], { company: linked.companyName })}</Callout>;
}

export function ReceivedInvitations({ isMember }: { isMember: boolean }) {
  const linkedId = useQuery().id('invitationId');
  const state = useApi(request(getInvitations), { revalidateOnFocus: true });
  if (!linkedId && !state.data) return null;
  return (
    <Loaded state={state} compact>
      {(invitations) => (
        <>
          {linkedId && (
            <LinkProblem
              linked={invitations.find(({ invitationId }) => invitationId === linkedId)}
              isMember={isMember}
            />
          )}
          {invitations
            .filter((invitation) => invitation.state === 'open')
            .map((invitation) => (
              <OpenInvitation key={invitation.invitationId} invitation={invitation} isMember={isMember} />
            ))}
        </>
      )}
    </Loaded>
  );
}
