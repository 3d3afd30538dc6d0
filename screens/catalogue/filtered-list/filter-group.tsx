import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as css from './filter-panel.css';

interface FilterGroupProps {
  name: string;
  isOpenAtFirst: boolean;
  children: ReactNode;
}

/** A heading that folds one filter away. After the first drawing, only the buyer opens or closes it. */
export function FilterGroup({ name, isOpenAtFirst, children }: FilterGroupProps) {
  const [open] = useState(isOpenAtFirst);
  return (
    <details open={open} className={css.group}>
      <summary className={css.summary}>
        {name}
        <ChevronDown size={16} className={css.chevron} />
      </summary>
      <div role="group" aria-label={name} className={css.groupBody}>
        {children}
      </div>
    </details>
  );
}
