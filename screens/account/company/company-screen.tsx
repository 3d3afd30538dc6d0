import { Building2 } from 'lucide-react';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { audienceAtom, useApi, useAtomValue, useUser } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getCompany } from '../../../services/contract/people/companies';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { CompanyOverview } from './company-overview';
import { FoundingForm } from './founding-form';
import { ReceivedInvitations } from './received-invitations';

function NoCompany() {
  const t = useText();
  const isApproved = useAtomValue(audienceAtom) === 'approved';
  return (
    <Loaded state={useUser()}>
      {(user) =>
        isApproved && !user.ifStaff ? (
          <FoundingForm user={user} />
        ) : (
          <StateMessage icon={Building2} title={t('company.none')}>
            {t('company.none.detail')}
          </StateMessage>
        )
      }
    </Loaded>
  );
}

export default function CompanyScreen() {
  const t = useText();
  const state = useApi(request(getCompany), { revalidateOnFocus: true });
  const company = state.data?.companyId ? state.data : undefined;
  return (
    <>
      <ReceivedInvitations isMember={company !== undefined} />
      {company ? (
        <CompanyOverview company={company} />
      ) : (
        <UserCenterPage title={t('company.title')}>
          <Loaded state={state}>{() => <NoCompany />}</Loaded>
        </UserCenterPage>
      )}
    </>
  );
}
