import { useCapability, useUser } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { permissionsOf, permits, type Needed } from '../../../services/contract/staff/permissions';

/** Tells whether the signed-in member holds a permission, to hide what the server would refuse. */
export function useMay(): (needed: Needed | undefined) => boolean {
  const hasRoles = useCapability(Feature.staffRoles);
  const held = permissionsOf(useUser().data?.staffRoles ?? []);
  return (needed) => !hasRoles || permits(held, needed);
}
