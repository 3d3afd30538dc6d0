import { ArrowRight } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { useIntl } from 'react-intl';
import { useFieldNote } from '../../../blocks/kit/forms/field';
import { IconButton } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { readTypedNumber, writeTypedNumber } from '../../../i18n/typed-number';
import type { Facet, Range } from '../../../services/contract/catalogue/listing';
import { filterInput } from '../../shared/search/keyword-form.css';
import * as css from './filter-panel.css';
import { useFilters } from './use-filters';

type End = 'min' | 'max';

const LABELS = { min: 'filters.range.min', max: 'filters.range.max' };
const ROUND_OUTWARD = { min: Math.floor, max: Math.ceil };

/** Two numbers, applied by Enter or by the button. An empty field shows how far the list reaches. */
export function RangeFilter({ facet }: { facet: Facet }) {
  const t = useText();
  const { locale } = useIntl();
  const filters = useFilters();
  const choice = filters.choices.get(facet.key);
  const range: Range = choice && !Array.isArray(choice) ? choice : {};
  const written = (number: number | undefined) =>
    number === undefined ? '' : writeTypedNumber(number, locale);

  // An edit is tied to the range it started from, so the Back button shows the range in the URL again.
  const applied = JSON.stringify(range);
  const [edit, setEdit] = useState<{ of: string; draft: Record<End, string>; problem?: string }>();
  const { draft, problem } =
    edit?.of === applied
      ? edit
      : { draft: { min: written(range.min), max: written(range.max) }, problem: undefined };
  const { described, note } = useFieldNote({ error: problem && t(problem) });

  function apply(event: SubmitEvent) {
    event.preventDefault();
    const [min, max] = [draft.min, draft.max].map((typed) =>
      typed.trim() ? (readTypedNumber(typed, locale) ?? Number.NaN) : undefined,
    );
    const refuse = (reason: string) => setEdit({ of: applied, draft, problem: reason });
    if (![min ?? 0, max ?? 0].every(Number.isFinite)) return refuse('filters.range.invalid');
    if ((min ?? -Infinity) > (max ?? Infinity)) return refuse('filters.range.reversed');
    setEdit(undefined);
    if (min === undefined && max === undefined) filters.remove([facet.key]);
    else filters.choose(facet.key, { min, max, unit: facet.unit || undefined });
  }

  const input = (end: End) => (
    <input
      // A phone's decimal keypad has no minus sign.
      inputMode={facet.min < 0 ? 'text' : 'decimal'}
      autoComplete="off"
      aria-label={t(LABELS[end], { name: facet.name })}
      placeholder={
        facet.count > 0 ? written(ROUND_OUTWARD[end](Number((facet[end] * 100).toFixed(4))) / 100) : ''
      }
      className={filterInput}
      value={draft[end]}
      onChange={({ target }) => setEdit({ of: applied, draft: { ...draft, [end]: target.value } })}
      {...described}
    />
  );

  return (
    <form noValidate onSubmit={apply}>
      <div className={css.range}>
        {input('min')}
        <span aria-hidden>–</span>
        {input('max')}
        <IconButton
          type="submit"
          icon={ArrowRight}
          size="sm"
          variant="soft"
          label={t('filters.range.apply', { name: facet.name })}
        />
      </div>
      {note}
    </form>
  );
}
