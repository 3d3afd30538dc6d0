import { CircleCheck, Tag } from 'lucide-react';
import { useLocation } from 'wouter';
import { cx } from '../../../blocks/kit/theme/class-names';
import { ROUTES } from '../../../engine/links/paths';
import { useSiteText } from '../../../services/client';
import * as css from './strips.css';

/** A phone shows them on the home page only. */
export function Tips() {
  const { tips, promo } = useSiteText();
  const [path] = useLocation();
  if (tips.length === 0 && !promo) return null;

  return (
    <div className={cx(css.tipsBand, path !== ROUTES.home && css.wideOnly)}>
      <ul className={css.tips}>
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
