import { useState } from 'react';
import { Badge } from '../../../../blocks/kit/ui/badge';
import { Button } from '../../../../blocks/kit/ui/button';
import { useText, type Text } from '../../../../i18n';
import type { MediaPlace, MediaVerdict, PlacedFile } from '../../../../services/contract/staff/media';
import { CellText, StatusBadge, type Status } from '../../list/cells';
import { Table } from '../../list/table';
import * as css from '../import/import.css';

/** A file that the server would not store has a problem instead of places. */
export type FileVerdict = Omit<PlacedFile, 'verdict'> & {
  verdict: MediaVerdict | 'refused';
  problem?: string;
};

const ROWS_AT_FIRST = 200;
const MAX_PLACES_SHOWN = 5;

/** In the order of the report: what needs attention comes first. */
const VERDICTS: Record<FileVerdict['verdict'], { status: Status; advice?: string }> = {
  refused: { status: ['staff.media.refused', 'danger'] },
  sameName: { status: ['staff.media.sameName', 'danger'], advice: 'staff.media.sameNameAdvice' },
  expired: { status: ['staff.media.expired', 'danger'], advice: 'staff.media.expiredAdvice' },
  full: { status: ['staff.media.full', 'warning'], advice: 'staff.media.fullAdvice' },
  ambiguous: { status: ['staff.media.ambiguous', 'warning'], advice: 'staff.media.ambiguousAdvice' },
  unmatched: { status: ['staff.media.unmatched', 'warning'], advice: 'staff.media.unmatchedAdvice' },
  replaced: { status: ['staff.media.replaced', 'accent'] },
  added: { status: ['staff.media.added', 'success'] },
  unchanged: { status: ['staff.media.unchanged', 'neutral'] },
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
  const [isWhole, setWhole] = useState(false);
  const groups = Object.entries(VERDICTS)
    .map(([verdict, { status }]) => ({ status, files: files.filter((file) => file.verdict === verdict) }))
    .filter((group) => group.files.length > 0);
  const rows = groups.flatMap((group) => group.files);
  return (
    <>
      <ul className={css.buttons}>
        {groups.map(({ status: [label, tone], files: { length: count } }) => (
          <li key={label}>
            <Badge tone={tone}>{t('staff.import.inColumn', { column: t(label), count })}</Badge>
          </li>
        ))}
      </ul>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must reach what scrolls. */}
      <section tabIndex={0} aria-label={t('staff.media.report')} className={css.listing}>
        <Table
          rows={isWhole ? rows : rows.slice(0, ROWS_AT_FIRST)}
          columns={{
            'staff.media.file': ({ path }) => path,
            'staff.media.verdict': ({ verdict }) => <StatusBadge status={VERDICTS[verdict].status} />,
            'staff.details': (file) => {
              const { advice } = VERDICTS[file.verdict];
              return <CellText main={file.problem ?? placesText(file, t)} notes={[advice && t(advice)]} />;
            },
          }}
        />
      </section>
      {!isWhole && rows.length > ROWS_AT_FIRST && (
        <div>
          <Button size="sm" variant="secondary" onClick={() => setWhole(true)}>
            {t('staff.media.showAll', { count: rows.length })}
          </Button>
        </div>
      )}
    </>
  );
}
