import { CircleCheck, Tag } from 'lucide-react';
import { useText } from '../../i18n';
import { useSiteText } from '../../services/client';
import * as css from './strips.css';

export function Tips() {
  const t = useText();
  const { tips, promo } = useSiteText();
  if (tips.length === 0 && !promo) return null;

  // It may scroll, so the keyboard must be able to reach it.
  const scrollable = { tabIndex: 0, 'aria-label': t('shell.tips') };
  return (
    <div className={css.tipsBand}>
      <ul className={css.tips} {...scrollable}>
        {tips.map((tip) => (
          <li key={tip} className={css.tip}>
            <CircleCheck size={15} className={css.tipIcon} />
            {tip}
          </li>
        ))}
        {promo && (
          <li className={css.promo}>
            <Tag size={15} />
            {promo}
          </li>
        )}
      </ul>
    </div>
  );
}
