import { useText } from '../../../../i18n';
import { useDateText, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/members';
import { STAFF_ROLES, type StaffRole } from '../../../../services/contract/staff/permissions';
import { ActionButton } from '../../form/action-button';
import { ChoicesInput } from '../../form/choices-input';
import { TextInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { CellText, StatusBadge, type Status } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';

const STATUSES: Record<api.StaffMember['status'], Status> = {
  active: ['staff.members.active', 'success'],
  invited: ['staff.members.invited', 'warning'],
  removed: ['staff.members.removed', 'neutral'],
};

const ROLE_TEXTS: Record<StaffRole, { name: string; hint: string }> = {
  administrator: { name: 'staff.roles.administrator', hint: 'staff.roles.administratorHint' },
  sales: { name: 'staff.roles.sales', hint: 'staff.roles.salesHint' },
  finance: { name: 'staff.roles.finance', hint: 'staff.roles.financeHint' },
  content: { name: 'staff.roles.content', hint: 'staff.roles.contentHint' },
};

function RolesInput({ slot }: { slot: Slot<StaffRole[]> }) {
  const t = useText();
  const choices = STAFF_ROLES.map((id) => ({
    id,
    name: t(ROLE_TEXTS[id].name),
    hint: t(ROLE_TEXTS[id].hint),
  }));
  return <ChoicesInput required label={t('staff.roles')} choices={choices} slot={slot} />;
}

/** With a member, it invites that one again. */
function Invite({ member }: { member?: api.StaffMember }) {
  const t = useText();
  return (
    <ActionButton
      primary={!member}
      label={t(member ? 'staff.members.inviteAgain' : 'staff.members.invite')}
      subject={member?.email ?? t('staff.members')}
      submitLabel={t('staff.members.send')}
      endpoint={api.inviteMember}
      initial={{ email: member?.email ?? '', name: member?.name ?? '', roles: member?.roles ?? [] }}
    >
      {(form) => (
        <>
          {!member && <TextInput required label={t('staff.members.email')} slot={form.at('email')} />}
          <TextInput required label={t('staff.members.name')} slot={form.at('name')} />
          <RolesInput slot={form.at('roles')} />
          <p>{t('staff.members.inviteHint')}</p>
        </>
      )}
    </ActionButton>
  );
}

function Actions({ member }: { member: api.StaffMember }) {
  const t = useText();
  const send = useSend();
  const { memberId, email, status } = member;
  if (status === 'removed') return <Invite member={member} />;
  return (
    <>
      {status === 'invited' && <Invite member={member} />}
      <ActionButton
        label={t('staff.roles')}
        subject={email}
        submitLabel={t('staff.save')}
        endpoint={api.saveMemberRoles}
        initial={member}
        latest={async () => (await send(request(api.getMembers, { memberId }))).list[0]}
      >
        {(form) => <RolesInput slot={form.at('roles')} />}
      </ActionButton>
      <ActionButton
        danger
        label={t('staff.log.remove')}
        subject={email}
        endpoint={api.removeMember}
        initial={member}
      >
        {() => <p>{t('staff.members.removeHint')}</p>}
      </ActionButton>
    </>
  );
}

export default function Members() {
  const t = useText();
  const dateText = useDateText();
  return (
    <>
      <Toolbar searchLabel={t('staff.members.search')}>
        <Invite />
      </Toolbar>
      <PagedTable
        load={(params) => request(api.getMembers, params)}
        keyOf={({ memberId }) => memberId}
        columns={{
          'staff.members.name': ({ name, email }) => <CellText main={name} notes={[email]} />,
          'staff.roles': ({ roles }) => roles.map((role) => t(ROLE_TEXTS[role].name)).join(', '),
          'staff.status': ({ status, createTime }) => (
            <CellText main={<StatusBadge status={STATUSES[status]} />} notes={[dateText(createTime)]} />
          ),
        }}
        actions={(member) => <Actions member={member} />}
      />
    </>
  );
}
