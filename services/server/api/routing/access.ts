import { Code } from '../../../contract/codes';
import type { Access, Endpoint } from '../../../contract/endpoint';
import { alternativesOf, permits, SCOPES, type Needed } from '../../../contract/staff/permissions';
import { isStaff, staffPermissionsOf, type SignedInViewer, type Viewer } from '../../people/accounts/viewer';
import { tokenOf } from './identify';
import { Refusal } from '../../platform/errors/refusal';

/** `route` checks the endpoint's permission. A handler calls this when a part of the call needs another. */
export function assertPermission({ account, scopes }: SignedInViewer, needed: Needed | undefined): void {
  if (permits(scopes ?? staffPermissionsOf(account), needed)) return;
  const isForPeople = scopes && !permits(SCOPES, needed);
  if (isForPeople) throw new Refusal(Code.forbidden, 'access.notForKeys');
  const messageKey = scopes ? 'access.scopeMissing' : 'access.roleForbids';
  throw new Refusal(Code.forbidden, messageKey, { needed: alternativesOf(needed).join(' / ') });
}

export function assertAccess<Who extends Access>(
  { access, permission }: Endpoint<unknown, unknown, Who>,
  viewer: Viewer,
  request: Request,
): asserts viewer is Who extends 'anyone' ? Viewer : SignedInViewer {
  if (access === 'anyone') return;
  if (!viewer.account) {
    throw tokenOf(request)
      ? new Refusal(Code.tokenInvalid, 'error.tokenInvalid')
      : new Refusal(Code.tokenMissing, 'error.tokenMissing');
  }
  if (access === 'signedIn') {
    if (viewer.scopes) throw new Refusal(Code.forbidden, 'access.notForKeys');
    return;
  }
  if (!isStaff(viewer.account)) throw new Refusal(Code.forbidden, 'error.staffOnly');
  assertPermission({ ...viewer, account: viewer.account }, permission);
}
