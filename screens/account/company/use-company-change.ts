import { useRefresh, useSend } from '../../../services/client';
import type { ApiRequest } from '../../../services/contract/endpoint';
import { getCompany, getInvitations, getMembership } from '../../../services/contract/people/companies';
import { getUser } from '../../../services/contract/people/user';

/** The screen is read again after a failure too, which usually means that a colleague changed something first. */
export function useCompanyChange(): (change: ApiRequest<unknown>) => Promise<unknown> {
  const send = useSend();
  const refresh = useRefresh();
  return (change) => send(change).finally(() => refresh(getCompany, getMembership, getInvitations, getUser));
}
