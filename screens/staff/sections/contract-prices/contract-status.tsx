import { useText } from '../../../../i18n';
import type { ContractSummary } from '../../../../services/contract/staff/contract-prices';
import { useDayText } from '../../../shared/lines/allocations';
import { CellText } from '../../list/cells';

export function ContractStatus({ contract }: { contract: ContractSummary }) {
  const t = useText();
  const dayText = useDayText();
  const { partCount, firstEnd, restingCount } = contract;
  return (
    <CellText
      main={t('staff.contracts.inForce', { count: partCount })}
      notes={[
        firstEnd && t('staff.contracts.firstEnd', { day: dayText(firstEnd) }),
        restingCount > 0 && t('staff.contracts.resting', { count: restingCount }),
      ]}
    />
  );
}
