import { Badge } from '../../../blocks/kit/ui/badge';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { useText } from '../../../i18n';
import type { QuotationState } from '../../../services/contract/trade/quotation-states';

const BADGES: Record<QuotationState, [label: string, tone: Tone]> = {
  draft: ['quotes.state.draft', 'neutral'],
  discarded: ['quotes.state.withdrawn', 'neutral'],
  requested: ['quotes.state.requested', 'warning'],
  quoted: ['quotes.state.quoted', 'accent'],
  expired: ['quotes.state.expired', 'neutral'],
  accepted: ['quotes.state.accepted', 'success'],
  declined: ['quotes.state.declined', 'neutral'],
  withdrawn: ['quotes.state.withdrawn', 'neutral'],
};

export function QuotationBadge({ state }: { state: QuotationState }) {
  const t = useText();
  const [label, tone] = BADGES[state];
  return <Badge tone={tone}>{t(label)}</Badge>;
}
