import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { request } from '../../../services/contract/endpoint';
import { removeMember, type CompanyDetail, type Member } from '../../../services/contract/people/companies';
import { RoleBadges, useLimitText } from '../../shared/company/roles';
import { actionRow } from '../../shared/layout/rows.css';
import * as css from './company.css';
import { MemberDialog } from './member-dialog';
import { useCompanyChange } from './use-company-change';

interface MembersProps {
  company: CompanyDetail;
  ownId: number | undefined;
  manages: boolean;
}

function MemberRow({ member, company, ownId, manages }: MembersProps & { member: Member }) {
  const t = useText();
  const change = useCompanyChange();
  const limit = useLimitText(company)(member);
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = () => setDialog(undefined);
  const { buyerUserId, name } = member;
  const isSelf = buyerUserId === ownId;
  const removal = isSelf
    ? { label: t('company.leave'), question: t('company.leave.confirm'), detail: t('company.leave.detail') }
    : {
        label: t('company.remove'),
        question: t('company.remove.confirm', { name }),
        detail: t('company.remove.detail'),
      };

  return (
    <li className={css.person}>
      <div>
        <strong>{name}</strong> {isSelf && <Badge>{t('company.member.you')}</Badge>}
        {member.disabled && <Badge tone="danger">{t('company.member.disabled')}</Badge>}
        <p className={muted}>{[member.position, member.email].filter(Boolean).join(' · ')}</p>
      </div>
      <div className={css.cell}>
        <RoleBadges roles={member.roles} />
        {limit && <p className={muted}>{limit}</p>}
      </div>
      <div className={actionRow}>
        {manages && (
          <Button size="sm" variant="secondary" onClick={() => setDialog('edit')}>
            {t('company.member.roles')}
          </Button>
        )}
        {(manages || isSelf) && (
          <Button size="sm" variant="secondary" onClick={() => setDialog('remove')}>
            {removal.label}
          </Button>
        )}
      </div>
      {dialog === 'edit' && <MemberDialog member={member} currency={company.currency} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          danger
          title={removal.question}
          confirmLabel={removal.label}
          onConfirm={() => change(request(removeMember, { buyerUserId }))}
          onClose={close}
        >
          {removal.detail}
        </ConfirmDialog>
      )}
    </li>
  );
}

export function Members(props: MembersProps) {
  const { company, manages } = props;
  const t = useText();
  const [inviting, setInviting] = useState(false);
  const invite = manages && (
    <Button size="sm" icon={UserPlus} onClick={() => setInviting(true)}>
      {t('company.invite')}
    </Button>
  );
  return (
    <Panel title={t('company.members')} actions={invite}>
      <ul>
        {company.members.map((member) => (
          <MemberRow key={member.buyerUserId} member={member} {...props} />
        ))}
      </ul>
      {inviting && <MemberDialog currency={company.currency} onClose={() => setInviting(false)} />}
    </Panel>
  );
}
