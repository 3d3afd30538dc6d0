import { useIntl } from 'react-intl';
import { muted, textLink } from '../../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { paths } from '../../../../engine/links/paths';
import { useText } from '../../../../i18n';
import { useDateText } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { dismissFailedSearch, getFailedSearches } from '../../../../services/contract/staff/failed-searches';
import { ActionButton } from '../../form/action-button';
import { CellText } from '../../list/cells';
import { FilterTabs } from '../../list/filter-tabs';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';

const FILTERS = {
  empty: { label: 'staff.searches.uncorrected', params: { corrected: 0 } },
  corrected: { label: 'staff.searches.corrected', params: { corrected: 1 } },
};

export default function FailedSearches() {
  const t = useText();
  const intl = useIntl();
  const dateText = useDateText();
  return (
    <>
      <p className={muted}>{t('staff.searches.hint')}</p>
      <FilterTabs filters={FILTERS}>
        {(filter) => (
          <>
            <Toolbar searchLabel={t('staff.searches.search')} />
            <PagedTable
              load={(params) => request(getFailedSearches, { ...params, ...filter })}
              keyOf={({ searchId }) => searchId}
              empty="staff.searches.empty"
              columns={{
                'staff.searches.text': ({ text, correction }) => (
                  <CellText
                    main={
                      <Anchor href={paths.search(text)} className={textLink}>
                        {text}
                      </Anchor>
                    }
                    notes={[correction && t('staff.searches.shownInstead', { correction })]}
                  />
                ),
                'staff.searches.market': ({ marketName }) => marketName,
                'staff.searches.count': ({ searches }) => intl.formatNumber(searches),
                'staff.searches.last': ({ lastTime }) => dateText(lastTime, 'minute'),
              }}
              actions={({ searchId, text }) => (
                <ActionButton
                  label={t('staff.searches.dismiss')}
                  subject={text}
                  endpoint={dismissFailedSearch}
                  initial={{ searchId }}
                >
                  {() => <p>{t('staff.searches.dismissHint')}</p>}
                </ActionButton>
              )}
            />
          </>
        )}
      </FilterTabs>
    </>
  );
}
