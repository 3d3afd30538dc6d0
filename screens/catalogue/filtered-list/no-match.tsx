import { Button } from '../../../blocks/kit/ui/button';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import type { Listing } from '../../../services/contract/catalogue/listing';
import { useChosenFilters, useCountText } from './use-filter-texts';
import { useFilters } from './use-filters';

/** Names the filters that stand in the way, and what removing each would give. */
export function NoMatch({ listing, onRemoved }: { listing: Listing; onRemoved: () => void }) {
  const t = useText();
  const filters = useFilters();
  const chosen = useChosenFilters(listing);
  const countText = useCountText(listing);

  const buttons = listing.remedies.map(({ keys, count }) => {
    const labels = chosen.filter(({ key }) => keys.includes(key)).map(({ label }) => label);
    function remove() {
      filters.remove(keys);
      onRemoved();
    }
    // The reply can be one choice behind the URL, when that filter is gone already.
    return (
      labels.length > 0 && (
        <Button key={keys.join()} variant="secondary" onClick={remove}>
          {t('filters.remedy', { filter: labels.join(' + '), items: countText(count) })}
        </Button>
      )
    );
  });
  return <StateMessage kind="notFound" title={t('filters.none')} action={buttons} />;
}
