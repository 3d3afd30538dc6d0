import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { request } from '../../../services/contract/endpoint';
import { updateCompany, type CompanyDetail } from '../../../services/contract/people/companies';
import { rolesAllow } from '../../../services/contract/people/company-roles';
import { useMembership } from '../../shared/company/use-membership';
import { Fact, Facts } from '../../shared/details/facts';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { DetailsFields, type Details } from './details-fields';
import { Members } from './members';
import { SentInvitations } from './sent-invitations';
import { useCompanyChange } from './use-company-change';

function DetailsDialog({ company, onClose }: { company: CompanyDetail; onClose: () => void }) {
  const t = useText();
  const change = useCompanyChange();
  const [opened] = useState(company);
  const { name, legalAddress, taxId, revision } = opened;
  const form = useForm<Details>({ defaultValues: { name, legalAddress, taxId } });
  return (
    <SubmitDialog
      form={form}
      title={t('company.edit')}
      submitLabel={t('company.save')}
      onSubmit={(details) => change(request(updateCompany, { ...details, revision }))}
      onClose={onClose}
    >
      <DetailsFields form={form} />
    </SubmitDialog>
  );
}

export function CompanyOverview({ company }: { company: CompanyDetail }) {
  const t = useText();
  const membership = useMembership();
  const [editing, setEditing] = useState(false);
  const manages = rolesAllow(membership?.roles ?? [], 'manage');

  const tools = manages && (
    <Button size="sm" variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
      {t('company.edit')}
    </Button>
  );
  return (
    <>
      <UserCenterPage title={company.name} tools={tools}>
        <Facts inColumns>
          <Fact label={t('profile.legalAddress')}>{company.legalAddress}</Fact>
          <Fact label={t('profile.taxId')}>{company.taxId}</Fact>
          <Fact label={t('company.market')}>{`${company.marketName} (${company.currency})`}</Fact>
          <Fact label={t('signIn.group')}>{company.groupName}</Fact>
        </Facts>
      </UserCenterPage>
      <Members company={company} ownId={membership?.buyerUserId} manages={manages} />
      {company.invitations.length > 0 && <SentInvitations company={company} />}
      {editing && <DetailsDialog company={company} onClose={() => setEditing(false)} />}
    </>
  );
}
