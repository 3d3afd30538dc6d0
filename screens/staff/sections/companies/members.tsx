import { Callout } from '../../../../blocks/kit/ui/callout';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { useDateText, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import type { CompanyDetail, Member, SentInvitation } from '../../../../services/contract/people/companies';
import { rolesAllow, type CompanyRole } from '../../../../services/contract/people/company-roles';
import * as api from '../../../../services/contract/staff/companies';
import { RoleBadges, RoleChoices, useLimitText } from '../../../shared/company/roles';
import { Table } from '../../../shared/lists/table';
import { ActionButton } from '../../form/action-button';
import { NumberInput, TextInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { CellText, StatusBadge } from '../../list/cells';
import { stack } from '../../list/list.css';

interface OfCompany {
  company: CompanyDetail;
}

interface RoleInputsProps {
  roles: Slot<CompanyRole[]>;
  limit: Slot<number>;
  currency: string;
}

function RoleInputs({ roles, limit, currency }: RoleInputsProps) {
  const t = useText();
  return (
    <>
      <RoleChoices
        value={roles.value}
        error={roles.error && t('company.roles.missing')}
        onChange={(chosen) => roles.set(chosen)}
      />
      {roles.value.includes('requester') && (
        <NumberInput
          required
          label={t('company.limit', { currency })}
          hint={t('company.limit.hint')}
          slot={limit}
        />
      )}
    </>
  );
}

function Invite({ company: { companyId, name, currency, members } }: OfCompany) {
  const t = useText();
  const roles: CompanyRole[] = members.length === 0 ? ['administrator', 'approver'] : ['requester'];
  return (
    <ActionButton
      primary
      label={t('staff.companies.invite')}
      submitLabel={t('company.invite.send')}
      subject={name}
      endpoint={api.staffInviteMember}
      initial={{ companyId, email: '', roles, orderLimit: 0 }}
    >
      {(form) => (
        <>
          <TextInput required label={t('signIn.email')} slot={form.at('email')} />
          <RoleInputs roles={form.at('roles')} limit={form.at('orderLimit')} currency={currency} />
        </>
      )}
    </ActionButton>
  );
}

function MemberActions({ company: { companyId, currency }, member }: OfCompany & { member: Member }) {
  const t = useText();
  const send = useSend();
  const { buyerUserId, email } = member;
  async function latest() {
    const { members } = await send(request(api.getStaffCompany, { companyId }));
    const current = members.find((other) => other.buyerUserId === buyerUserId);
    return current && { ...current, companyId };
  }
  return (
    <>
      <ActionButton
        label={t('company.member.roles')}
        submitLabel={t('staff.save')}
        subject={email}
        endpoint={api.staffUpdateMember}
        initial={{ ...member, companyId }}
        latest={latest}
      >
        {(form) => <RoleInputs roles={form.at('roles')} limit={form.at('orderLimit')} currency={currency} />}
      </ActionButton>
      <ActionButton
        danger
        label={t('company.remove')}
        subject={email}
        endpoint={api.staffRemoveMember}
        initial={{ companyId, buyerUserId }}
      >
        {() => <p>{t('company.remove.detail')}</p>}
      </ActionButton>
    </>
  );
}

function Withdraw({ company: { companyId }, invitation }: OfCompany & { invitation: SentInvitation }) {
  const t = useText();
  return (
    <ActionButton
      danger
      label={t('invitation.withdraw')}
      subject={invitation.email}
      endpoint={api.staffWithdrawInvitation}
      initial={{ companyId, invitationId: invitation.invitationId }}
    >
      {() => <p>{t('staff.companies.withdrawHint')}</p>}
    </ActionButton>
  );
}

function Status({ of: person }: { of: Member | SentInvitation }) {
  const t = useText();
  const dateText = useDateText();
  if ('buyerUserId' in person) {
    return (
      <StatusBadge
        status={
          person.disabled ? ['staff.buyers.disabled', 'neutral'] : ['staff.companies.member', 'success']
        }
      />
    );
  }
  if (person.state === 'expired') return <StatusBadge status={['invitation.expired', 'neutral']} />;
  return (
    <CellText
      main={<StatusBadge status={['staff.companies.invited', 'warning']} />}
      notes={[t('invitation.until', { date: dateText(person.expireTime) })]}
    />
  );
}

export function MembersPanel({ company }: OfCompany) {
  const t = useText();
  const limitOf = useLimitText(company);
  const people = [...company.members, ...company.invitations];
  const isManaged = company.members.some(({ roles, disabled }) => !disabled && rolesAllow(roles, 'manage'));
  return (
    <Panel title={t('company.members')} actions={<Invite company={company} />}>
      <div className={stack}>
        {!isManaged && <Callout tone="warning">{t('staff.companies.noAdministrator')}</Callout>}
        {people.length > 0 && (
          <Table
            rows={people}
            keyOf={(person) => ('buyerUserId' in person ? person.buyerUserId : -person.invitationId)}
            columns={{
              'staff.buyers.contact': (person) =>
                'name' in person ? <CellText main={person.name} notes={[person.email]} /> : person.email,
              'company.roles': (person) => (
                <CellText main={<RoleBadges roles={person.roles} />} notes={[limitOf(person)]} />
              ),
              'staff.status': (person) => <Status of={person} />,
            }}
            actions={(person) =>
              'buyerUserId' in person ? (
                <MemberActions company={company} member={person} />
              ) : (
                <Withdraw company={company} invitation={person} />
              )
            }
          />
        )}
      </div>
    </Panel>
  );
}
