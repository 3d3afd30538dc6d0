import { useSetAtom } from 'jotai';
import { Lock } from 'lucide-react';
import { useText } from '../../../i18n';
import {
  audienceAtom,
  sessionAtom,
  showLoginAtom,
  useAtomValue,
  useMoney,
  type Currency,
} from '../../../services/client';
import { AuditStatus } from '../../../services/contract/states';
import { ROUTES } from '../../../engine/links/paths';
import { Anchor } from '../ui/anchor';
import { cx } from '../theme/class-names';
import * as css from './price.css';
import { VisuallyHidden } from '../ui/visually-hidden';

export const useSeesPrices = (): boolean => useAtomValue(audienceAtom) === 'approved';

/** Why this viewer sees no price, and what to do about it. */
export function PriceWithheld({ className }: { className?: string }) {
  const t = useText();
  const session = useAtomValue(sessionAtom);
  const showLogin = useSetAtom(showLoginAtom);
  const lock = <Lock size={14} className={css.icon} />;

  if (!session) {
    return (
      <button type="button" className={cx(css.action, className)} onClick={() => showLogin(true)}>
        {lock}
        {t('kit.price.visitor')}
      </button>
    );
  }
  if (session.auditStatus === AuditStatus.rejected) {
    return (
      <Anchor href={ROUTES.profile} className={cx(css.action, className)}>
        {lock}
        {t('kit.price.rejected')}
      </Anchor>
    );
  }
  return (
    <span className={cx(css.withheld, className)}>
      {lock}
      {t('kit.price.unaudited')}
    </span>
  );
}

interface PriceProps {
  amount: number;
  /** Struck through when it is above the amount. */
  original?: number;
  size?: keyof typeof css.amount;
  currency?: Currency;
  className?: string;
}

/** Shown to approved buyers only, whatever the server sent. */
export function Price({ amount, original = 0, size = 'md', currency, className }: PriceProps) {
  const t = useText();
  const money = useMoney();
  if (!useSeesPrices()) return <PriceWithheld className={className} />;

  const isReduced = original > amount;
  return (
    <span className={cx(css.price, className)}>
      <span className={cx(css.amount[size], isReduced && css.reduced)}>{money(amount, { currency })}</span>
      {isReduced && (
        <s className={css.original}>
          <VisuallyHidden>{t('kit.price.original')} </VisuallyHidden>
          {money(original, { currency })}
        </s>
      )}
    </span>
  );
}
