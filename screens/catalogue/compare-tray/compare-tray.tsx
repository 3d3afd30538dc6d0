import { X } from 'lucide-react';
import { useRef } from 'react';
import { Picture } from '../../../blocks/kit/media/picture';
import { cx } from '../../../blocks/kit/theme/class-names';
import { oneLine, partNumber } from '../../../blocks/kit/theme/text.css';
import { Button, ButtonLink, IconButton } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useApi, useAtom } from '../../../services/client';
import { getComparison } from '../../../services/contract/catalogue/comparison';
import { request } from '../../../services/contract/endpoint';
import * as css from './compare-tray.css';
import { comparedAtom, comparePath } from './selection';

/** Stays at the bottom of the window, with the chosen products and the way to their comparison. */
export default function CompareTray() {
  const t = useText();
  const [skuIds, setCompared] = useAtom(comparedAtom);
  const { data: products = [] } = useApi(request(getComparison, { skuIds: [...skuIds] }), {
    keepPreviousData: true,
  });
  const tray = useRef<HTMLElement>(null);
  function remove(skuId: number) {
    // The button goes with its product, and would take the focus along.
    tray.current?.focus({ preventScroll: true });
    setCompared(skuIds.filter((id) => id !== skuId));
  }

  return (
    <section ref={tray} tabIndex={-1} aria-label={t('compare.tray')} className={css.tray}>
      <div className={css.row}>
        <ul className={css.items}>
          {skuIds.map((skuId, index) => {
            const product = products.find((each) => each.skuId === skuId);
            const name = product?.productName ?? t('compare.numbered', { number: index + 1 });
            return (
              <li key={skuId} className={css.item}>
                <Picture src={product?.image} alt="" fit="contain" className={css.picture} />
                <span className={css.words}>
                  <span className={oneLine} title={name}>
                    {name}
                  </span>
                  <span className={cx(partNumber, oneLine)}>{product?.SKU}</span>
                </span>
                <IconButton
                  icon={X}
                  size="sm"
                  label={t('compare.remove', { product: product?.SKU || name })}
                  className={css.remove}
                  onClick={() => remove(skuId)}
                />
              </li>
            );
          })}
        </ul>
        <Button variant="ghost" size="sm" className={css.clear} onClick={() => setCompared([])}>
          {t('compare.clear')}
        </Button>
        <ButtonLink href={comparePath(skuIds)} className={css.open}>
          {t('compare.open', { count: skuIds.length })}
        </ButtonLink>
      </div>
    </section>
  );
}
