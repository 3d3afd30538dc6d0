import { useState } from 'react';
import { useIntl } from 'react-intl';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { Facet, Listing } from '../../../services/contract/catalogue/listing';
import { PumpSelect } from '../listing/pump-select';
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

export function FilterPanel({ listing }: { listing: Listing }) {
  const t = useText();
  const { inStock, chooseInStock, pumpId, choosePump, choices } = useFilters();
  return (
    <>
      <div className={css.basics}>
        <CountedChoice
          name={t('filters.inStock')}
          count={listing.inStockCount}
          checked={inStock}
          onChange={() => chooseInStock(!inStock)}
        />
        {(listing.pumps.length > 0 || pumpId !== undefined) && (
          <PumpSelect pumps={listing.pumps} pumpId={pumpId} className={css.pump} onChange={choosePump} />
        )}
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
