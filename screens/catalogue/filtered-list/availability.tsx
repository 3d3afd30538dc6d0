import type { VariantTexts } from './use-variant-texts';
import * as css from './variant-table.css';

/** The stock, or else the lead time. */
export function Availability({ state, text }: ReturnType<VariantTexts['availability']>) {
  return <span className={css.availability[state]}>{text}</span>;
}
