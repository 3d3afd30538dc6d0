import { Code } from '../../../contract/codes';
import type { Access, Endpoint } from '../../../contract/endpoint';
import { alternativesOf, permits, type Needed } from '../../../contract/staff/permissions';
import { isStaff, staffPermissionsOf, type SignedInViewer, type Viewer } from '../../people/accounts/viewer';
import { tokenOf } from './identify';
import { Refusal } from '../../platform/errors/refusal';

/** `route` checks the endpoint's permission. A handler calls this when a part of the call needs another. */
export function assertPermission({ account }: SignedInViewer, needed: Needed | undefined): void {
  if (permits(staffPermissionsOf(account), needed)) return;
  throw new Refusal(Code.forbidden, 'access.roleForbids', { needed: alternativesOf(needed).join(', ') });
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
  if (access === 'signedIn') return;
  if (!isStaff(viewer.account)) throw new Refusal(Code.forbidden, 'error.staffOnly');
  assertPermission({ ...viewer, account: viewer.account }, permission);
}
