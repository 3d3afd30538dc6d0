import { useId } from 'react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { cx } from '../../../blocks/kit/theme/class-names';
import { Picture } from '../../../blocks/kit/media/picture';
import { visuallyHidden } from '../../../blocks/kit/theme/text.css';
import * as css from './chips.css';

interface Chip {
  label: string;
  href: string;
  image?: string;
  current?: boolean;
}

interface ChipLinksProps {
  label: string;
  showLabel?: boolean;
  /** For a row that shares its line with a heading. */
  inline?: boolean;
  chips: readonly Chip[];
}

/** Draws a row of links to related lists. */
export function ChipLinks({ label, showLabel, inline, chips }: ChipLinksProps) {
  const labelId = useId();
  if (chips.length === 0) return null;
  return (
    <nav aria-labelledby={labelId} className={cx(css.row, inline && css.inline)}>
      <span id={labelId} className={showLabel ? css.label : visuallyHidden}>
        {label}
      </span>
      {chips.map((chip) => (
        <Anchor
          key={chip.href}
          href={chip.href}
          aria-current={chip.current ? 'page' : undefined}
          className={cx(css.chip, chip.image && css.pictured)}
        >
          {chip.image && <Picture src={chip.image} alt="" fit="contain" className={css.picture} />}
          {chip.label}
        </Anchor>
      ))}
    </nav>
  );
}
