import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Loading } from '../../../blocks/kit/ui/loaded';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useSearch } from '../../shared/search/use-search';

export function NothingFound({ scope }: { scope: 'product' | 'shop' }) {
  const t = useText();
  // A correction may be on its way.
  if (useSearch().isChecking) return <Loading />;
  const isProduct = scope === 'product';
  return (
    <StateMessage
      kind="notFound"
      title={t(isProduct ? 'results.noProduct' : 'results.noShop')}
      action={
        <ButtonLink variant="secondary" href={isProduct ? paths.category([]) : paths.search('', 'shop')}>
          {t(isProduct ? 'results.browseProducts' : 'results.browseShops')}
        </ButtonLink>
      }
    >
      {isProduct && t('results.noProduct.hint')}
    </StateMessage>
  );
}
