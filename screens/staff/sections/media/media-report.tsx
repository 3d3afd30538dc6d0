import { useText, type Text } from '../../../../i18n';
import type { MediaPlace, MediaVerdict, PlacedFile } from '../../../../services/contract/staff/media';
import { CellText, StatusBadge, type Status } from '../../list/cells';
import { VerdictTable } from '../import/verdict-table';

/** A file that the server would not store has a problem instead of places. */
export type FileVerdict = Omit<PlacedFile, 'verdict'> & {
  verdict: MediaVerdict | 'refused';
  problem?: string;
};

const MAX_PLACES_SHOWN = 5;

const STATUSES: Record<FileVerdict['verdict'], Status> = {
  refused: ['staff.media.refused', 'danger'],
  sameName: ['staff.media.sameName', 'danger'],
  expired: ['staff.media.expired', 'danger'],
  full: ['staff.media.full', 'warning'],
  ambiguous: ['staff.media.ambiguous', 'warning'],
  unmatched: ['staff.media.unmatched', 'warning'],
  replaced: ['staff.media.replaced', 'accent'],
  added: ['staff.media.added', 'success'],
  unchanged: ['staff.media.unchanged', 'neutral'],
};

const ADVICE: Partial<Record<FileVerdict['verdict'], string>> = {
  sameName: 'staff.media.sameNameAdvice',
  expired: 'staff.media.expiredAdvice',
  full: 'staff.media.fullAdvice',
  ambiguous: 'staff.media.ambiguousAdvice',
  unmatched: 'staff.media.unmatchedAdvice',
};

export const PLACE_NAMES: Record<MediaPlace, string> = {
  pictures: 'staff.pictures',
  picture: 'staff.products.variantPicture',
  drawing: 'staff.products.drawing',
  datasheets: 'staff.products.datasheets',
  manuals: 'staff.products.manuals',
  cadFiles: 'staff.products.cadFiles',
};

export const ownerText = ({ productCode, partNumber }: PlacedFile['places'][number]): string =>
  partNumber && partNumber !== productCode ? `${productCode} › ${partNumber}` : productCode;

function placesText({ places }: FileVerdict, t: Text): string {
  const shown = places
    .slice(0, MAX_PLACES_SHOWN)
    .map((each) => `${ownerText(each)} · ${t(PLACE_NAMES[each.place])}`);
  const more = places.length - shown.length;
  return [...shown, ...(more > 0 ? [t('staff.import.more', { count: more })] : [])].join('\n');
}

export function MediaReport({ files }: { files: FileVerdict[] }) {
  const t = useText();
  return (
    <VerdictTable
      rows={files}
      statuses={STATUSES}
      columns={{
        'staff.media.file': ({ path }) => path,
        'staff.media.verdict': ({ verdict }) => <StatusBadge status={STATUSES[verdict]} />,
        'staff.details': (file) => {
          const advice = ADVICE[file.verdict];
          return <CellText main={file.problem ?? placesText(file, t)} notes={[advice && t(advice)]} />;
        },
      }}
    />
  );
}
