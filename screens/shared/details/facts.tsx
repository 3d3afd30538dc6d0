import type { ReactNode } from 'react';
import * as css from './details.css';

/** `inColumns` suits a wide panel. */
export function Facts({ inColumns, children }: { inColumns?: boolean; children: ReactNode }) {
  return <dl className={inColumns ? css.factColumns : css.facts}>{children}</dl>;
}

/** Draws a label and its value, or nothing if the value is empty. */
export function Fact({ label, children }: { label: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <div>
      <dt className={css.term}>{label}</dt>
      <dd className={css.fact}>{children}</dd>
    </div>
  );
}
