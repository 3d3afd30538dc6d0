import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Callout } from '../../../blocks/kit/ui/callout';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { USER_CENTER_ROUTES } from '../../shared/paths/user-center-paths';
import { notice } from './quick-order.css';

export interface Notice {
  tone: 'accent' | 'success' | 'warning' | 'danger';
  text: string;
  linksToCart?: boolean;
  linksToEnquiries?: boolean;
}

/** Replaces the notice on screen. */
export type Notify = (notice: Notice | undefined) => void;

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** Shows the result of the last action. Unlike a toast, it stays until the next action. */
export function ResultNotice({ tone, text, linksToCart, linksToEnquiries }: Notice) {
  const t = useText();
  return (
    <div ref={reveal} className={notice}>
      <Callout tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
        {text}{' '}
        {linksToCart && (
          <Anchor href={CART_PATH} className={textLink}>
            {t('quick.openCart')}
          </Anchor>
        )}
        {linksToEnquiries && (
          <Anchor href={USER_CENTER_ROUTES.enquiries} className={textLink}>
            {t('enquiries.title')}
          </Anchor>
        )}
      </Callout>
    </div>
  );
}
