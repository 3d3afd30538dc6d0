import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { useText } from '../../../i18n';
import type { ApprovalState } from '../../../services/contract/trade/approval-states';

const STATES: Record<ApprovalState, [label: string, tone: Tone]> = {
  waiting: ['approval.state.waiting', 'warning'],
  approved: ['approval.state.approved', 'success'],
  declined: ['approval.state.declined', 'danger'],
  withdrawn: ['approval.state.withdrawn', 'neutral'],
  lapsed: ['approval.state.lapsed', 'neutral'],
};

export function StateBadge({ state }: { state: ApprovalState }) {
  const t = useText();
  const [label, tone] = STATES[state];
  return <Badge tone={tone}>{t(label)}</Badge>;
}
