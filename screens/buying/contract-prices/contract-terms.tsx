import { Badge } from '../../../blocks/kit/ui/badge';
import { useText } from '../../../i18n';
import { useMoney, type Currency } from '../../../services/client';
import type { ContractedPart } from '../../../services/contract/trade/contract-prices';
import { useDayText } from '../../shared/lines/allocations';
import * as css from './contract-prices.css';

type Term = ContractedPart['terms'][number];

/** Returns a function that words the days on which a price holds. */
export function useValidityText(): (term: Pick<Term, 'validFrom' | 'validUntil'>) => string {
  const t = useText();
  const dayText = useDayText();
  return ({ validFrom, validUntil }) => {
    const days = { from: validFrom && dayText(validFrom), until: validUntil && dayText(validUntil) };
    if (validFrom) return t(validUntil ? 'contract.between' : 'contract.since', days);
    return t(validUntil ? 'contract.until' : 'contract.noEnd', days);
  };
}

const PHASES = { current: undefined, upcoming: 'contract.upcoming', ended: 'contract.phaseEnded' };

/** Draws one part's prices: a row of quantity breaks for each span of days. */
export function ContractTerms({ terms, currency }: { terms: Term[]; currency: Currency }) {
  const t = useText();
  const money = useMoney();
  const validityText = useValidityText();
  const spans = new Map<string, Term[]>();
  for (const term of terms) spans.set(validityText(term), [...(spans.get(validityText(term)) ?? []), term]);

  return (
    <div className={css.terms}>
      {[...spans].map(([days, steps]) => {
        const phase = steps[0] && PHASES[steps[0].phase];
        return (
          <div key={days}>
            <ul className={css.steps}>
              {steps.map(({ minNumber: number, price }) => (
                <li key={number} className={css.step}>
                  <span className={css.quantity}>{t('contract.fromQuantity', { number })}</span>{' '}
                  <strong>{money(price, { currency })}</strong>
                </li>
              ))}
            </ul>
            <p className={css.days}>
              {days} {phase && <Badge>{t(phase)}</Badge>}
            </p>
          </div>
        );
      })}
    </div>
  );
}
