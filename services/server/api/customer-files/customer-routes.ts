import type { ParamsOf } from '../../../contract/endpoint';
import * as api from '../../../contract/staff/customer-import';
import { FORM_OVERHEAD_BYTES, route, type Call } from '../routing/route';
import { withStaffLog } from '../routing/staff-action';
import { importCustomerList, readCustomerList } from './import-customers';

const WHOLE_FILE = { maxBodyBytes: api.CUSTOMER_LIMITS.bytes + FORM_OVERHEAD_BYTES };

function logDetailOf({ rows, newCompanies }: api.CustomerReport) {
  const emailsOf = (wanted: api.CustomerVerdict) =>
    rows.flatMap(({ verdict, email }) => (verdict === wanted ? email : []));
  return { newCompanies, invited: emailsOf('invited'), joined: emailsOf('joined') };
}

async function importUpload(call: Call<ParamsOf<typeof api.importCustomers>, 'staff'>, dryRun: boolean) {
  const { params, viewer, onProgress } = call;
  // The file is read first, so that no transaction is open meanwhile.
  const list = await readCustomerList(params.file, viewer);
  const run = () => importCustomerList(list, { dryRun, market: params.market, viewer, onProgress });
  return dryRun ? run() : withStaffLog(api.importCustomers, call, run, logDetailOf);
}

export const customerImportRoutes = [
  route(api.checkCustomers, (call) => importUpload(call, true), WHOLE_FILE),
  route(api.importCustomers, (call) => importUpload(call, false), WHOLE_FILE),
];
