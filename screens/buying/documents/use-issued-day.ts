import { useDateText } from '../../../services/client';
import { useDayText } from '../../shared/lines/allocations';

/** An issued document has one date for every reader, so it shows the wire's day and not that of the viewer's zone. */
export function useIssuedDay(): (wireDate: string) => string {
  const dayText = useDayText();
  return (wireDate) => wireDate && dayText(wireDate.slice(0, 'yyyy-MM-dd'.length));
}

/** Returns a function that formats the dates of this kind of document. */
export function useDocumentDay({ kind }: { kind: string }): (wireDate: string) => string {
  const [localDay, issuedDay] = [useDateText(), useIssuedDay()];
  return kind === 'packingList' || kind === 'invoice' || kind === 'creditNote' ? issuedDay : localDay;
}
