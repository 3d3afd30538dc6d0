import { useState } from 'react';
import { useIntl } from 'react-intl';
import { SelectField } from '../../../blocks/kit/forms/field';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { Facet, Listing } from '../../../services/contract/catalogue/listing';
import { FilterGroup } from './filter-group';
import * as css from './filter-panel.css';
import { RangeFilter } from './range-filter';
import { useFilters } from './use-filters';

const OPEN_AT_FIRST = 5;
const VALUES_AT_FIRST = 8;

interface CountedChoiceProps {
  name: string;
  count: number;
  checked: boolean;
  onChange: () => void;
}

/** A value that would leave nothing is greyed but can be ticked, and the list then says what else to remove. */
function CountedChoice({ name, count, ...input }: CountedChoiceProps) {
  const intl = useIntl();
  return (
    <label className={css.choice[count === 0 && !input.checked ? 'empty' : 'filled']}>
      <input type="checkbox" className={css.checkbox} {...input} />
      <span className={css.choiceName}>{name}</span>{' '}
      <span className={css.count}>{intl.formatNumber(count)}</span>
    </label>
  );
}

function ValueFilter({ facet }: { facet: Facet }) {
  const t = useText();
  const filters = useFilters();
  const chosen = filters.valuesOf(facet.key);
  const isLong = facet.values.length > VALUES_AT_FIRST;
  const [showsAll, setShowsAll] = useState(() =>
    facet.values.slice(VALUES_AT_FIRST).some(({ key }) => chosen.includes(key)),
  );
  const shown = facet.values.filter(
    ({ key }, place) => showsAll || place < VALUES_AT_FIRST || chosen.includes(key),
  );
  return (
    <>
      {shown.map(({ key, name, count }) => (
        <CountedChoice
          key={key}
          name={name}
          count={count}
          checked={chosen.includes(key)}
          onChange={() => filters.toggle(facet.key, key)}
        />
      ))}
      {showsAll && facet.omitted > 0 && (
        <p className={muted}>{t('filters.omitted', { count: facet.omitted })}</p>
      )}
      {isLong && (
        <button
          type="button"
          aria-expanded={showsAll}
          className={css.more}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? t('filters.fewer') : t('filters.more', { count: facet.values.length - shown.length })}
        </button>
      )}
    </>
  );
}

function PumpChoice({ pumps }: Pick<Listing, 'pumps'>) {
  const t = useText();
  const intl = useIntl();
  const { pumpId, choosePump } = useFilters();
  if (pumps.length === 0 && !pumpId) return null;

  const ranges = [...new Set(pumps.map(({ classifyName }) => classifyName))];
  const isUnknown = pumpId !== undefined && pumps.every(({ productId }) => productId !== pumpId);
  return (
    <SelectField
      label={t('results.fitsPump')}
      className={css.pump}
      value={pumpId ?? ''}
      onChange={({ target }) => choosePump(target.value)}
    >
      <option value="">{t('results.anyPump')}</option>
      {isUnknown && <option value={pumpId}>{t('results.unknownPump')}</option>}
      {ranges.map((range) => (
        <optgroup key={range} label={range}>
          {pumps
            .filter(({ classifyName }) => classifyName === range)
            .map(({ productId, productName, count }) => (
              <option key={productId} value={productId}>
                {productName} ({intl.formatNumber(count)})
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

export function FilterPanel({ listing }: { listing: Listing }) {
  const t = useText();
  const { inStock, chooseInStock, choices } = useFilters();
  return (
    <>
      <div className={css.basics}>
        <CountedChoice
          name={t('filters.inStock')}
          count={listing.inStockCount}
          checked={inStock}
          onChange={() => chooseInStock(!inStock)}
        />
        <PumpChoice pumps={listing.pumps} />
      </div>
      {listing.facets.map((facet, place) => (
        <FilterGroup
          key={facet.key}
          name={facet.unitName ? `${facet.name}, ${facet.unitName}` : facet.name}
          isOpenAtFirst={place < OPEN_AT_FIRST || choices.has(facet.key)}
        >
          {facet.isRange ? <RangeFilter facet={facet} /> : <ValueFilter facet={facet} />}
        </FilterGroup>
      ))}
    </>
  );
}
