import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import {
  detailsOf,
  hasDetails,
  splitByAllocation,
  type Allocation,
  type LineDetails,
} from '../../../services/contract/trade/allocations';
import * as css from './allocations.css';

/** Formats a calendar day, which is the same in every time zone. */
export function useDayText(): (day: string) => string {
  const intl = useIntl();
  return (day) => intl.formatDate(day, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** Gives the details as one line of text, such as “Pump P-101 · Ref. WO-88 · Needed by 3 Mar 2027”. */
export function useDetailsText(): (details: LineDetails) => string {
  const t = useText();
  const dayText = useDayText();
  return ({ pumpTag, reference, needBy }) =>
    [
      pumpTag && t('lineDetails.forPump', { pumpTag }),
      reference && t('lineDetails.withReference', { reference }),
      needBy && t('lineDetails.neededBy', { day: dayText(needBy) }),
    ]
      .filter(Boolean)
      .join(' · ');
}

/** This many pumps are named in one sentence before they are folded away. */
const MAX_PUMPS_SHOWN = 10;

/** A shutdown's shares differ only in their pump, so their reference and date are said once. */
const differOnlyInPump = ([first, ...others]: Allocation[]) =>
  Boolean(first?.pumpTag) &&
  others.length > 0 &&
  others.every(
    ({ pumpTag, reference, needBy }) => pumpTag && reference === first?.reference && needBy === first.needBy,
  );

interface AllocationsProps {
  line: { number: number; allocations: readonly Allocation[] };
  /** Beyond this many, the rest are folded away. Leave it out on a page that is printed. */
  maxShown?: number;
}

/** Says what a line's units are for. It draws nothing for a line without details. */
export function Allocations({ line, maxShown = Infinity }: AllocationsProps) {
  const t = useText();
  const detailsText = useDetailsText();
  if (line.allocations.length === 0) return null;
  const shares = splitByAllocation(line);
  if (differOnlyInPump(shares) && shares.length <= Math.max(maxShown, MAX_PUMPS_SHOWN)) {
    const pumps = shares.map(({ pumpTag, number }) => `${pumpTag}\u00A0×\u00A0${number}`).join(', ');
    const common = detailsText(detailsOf({ ...shares[0], pumpTag: '' }));
    return (
      <p className={css.list}>{[t('lineDetails.forPumps', { pumps }), common].filter(Boolean).join(' · ')}</p>
    );
  }
  const list = (
    <ul className={css.list}>
      {shares.map((share, index) => (
        <li key={index}>
          {shares.length > 1 && <span className={css.count}>{`${share.number} × `}</span>}
          {hasDetails(share) ? detailsText(share) : t('lineDetails.unassigned')}
        </li>
      ))}
    </ul>
  );
  if (shares.length <= maxShown) return list;
  const tags = [...new Set(shares.map((share) => share.pumpTag || share.reference).filter(Boolean))];
  return (
    <details className={css.folded}>
      <summary className={css.summary}>
        {t('lineDetails.count', { count: line.allocations.length })} {tags.slice(0, maxShown).join(', ')}
        {tags.length > maxShown && '…'}
      </summary>
      {list}
    </details>
  );
}
