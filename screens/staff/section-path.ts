import { withQuery } from '../../engine/links/paths';
import { STAFF_PATH } from '../shared/paths/shell-paths';

export const sectionPath = (section: string, tab?: string): string =>
  withQuery(`${STAFF_PATH}/${section}`, { tab });

export const staffCompanyPath = (companyId: number): string =>
  withQuery(sectionPath('companies'), { companyId });

export const staffContractPath = (companyId: number): string =>
  withQuery(sectionPath('contract-prices'), { companyId });
