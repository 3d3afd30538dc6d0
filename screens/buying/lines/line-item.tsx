import type { ReactNode } from 'react';
import { OptionalAnchor } from '../../../blocks/kit/ui/anchor';
import { cx } from '../../../blocks/kit/theme/class-names';
import { LeadTime } from '../../../blocks/kit/commerce/lead-time';
import { Picture } from '../../../blocks/kit/media/picture';
import { muted, partNumber } from '../../../blocks/kit/theme/text.css';
import { paths, type ProductKey } from '../../../engine/links/paths';
import { leadTimeFor } from '../../../services/contract/catalogue/availability';
import { partNumberOf, type Line } from '../../../services/contract/trade/lines';
import { Allocations } from '../../shared/lines/allocations';
import * as css from './line-item.css';

interface LineItemProps {
  line: ProductKey &
    Pick<Line, 'productName' | 'image' | 'value' | 'values' | 'SKU' | 'sku'> &
    Partial<Pick<Line, 'number' | 'stockNumber' | 'leadTimeDays' | 'allocations'>>;
  compact?: boolean;
  /** For a long list: the name on one line, and all else on the next. */
  dense?: boolean;
  className?: string;
  /** These notes appear below the description. */
  children?: ReactNode;
}

/** Describes a line: its picture, name, specification and part number. */
export function LineItem({ line, compact, dense, className, children }: LineItemProps) {
  const specification = line.values.join(' · ') || line.value;
  const { number = 0, stockNumber: stock = 0, leadTimeDays = 0, allocations = [] } = line;
  const size = dense ? 'dense' : compact ? 'compact' : 'full';
  return (
    <div className={cx(css.item, className)}>
      <Picture src={line.image} alt="" className={css.picture[size]} />
      <div className={css.words[size]}>
        <OptionalAnchor
          href={line.productId ? paths.product(line) : undefined}
          className={cx(css.name, dense && css.ownLine)}
        >
          {line.productName}
        </OptionalAnchor>
        {!compact && specification && <span className={muted}>{specification}</span>}
        <span className={partNumber}>{partNumberOf(line)}</span>
        {!compact && <LeadTime days={leadTimeFor({ stock, leadTimeDays }, number)} />}
        {!compact && <Allocations line={{ number, allocations }} maxShown={dense ? 2 : 3} />}
        {children}
      </div>
    </div>
  );
}
