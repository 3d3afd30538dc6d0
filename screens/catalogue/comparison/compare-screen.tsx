import { Columns3, Link } from 'lucide-react';
import { useState } from 'react';
import { parts } from 'virtual:catalogues';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Button, ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, useEnvironment, useQuery } from '../../../services/client';
import {
  getComparison,
  MAX_COMPARED,
  type ComparedProduct,
} from '../../../services/contract/catalogue/comparison';
import { request } from '../../../services/contract/endpoint';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { useCopy } from '../../shared/forms/use-copy';
import { lazyView } from '../../shared/loading/lazy-view';
import { TaxNote } from '../filtered-list/tax-note';
import { LazySection } from '../product/layout/lazy-section';
import { ReplacementNote } from '../product/spares/replacement-note';
import { CompareTable } from './compare-table';
import * as css from './compare.css';
import { alignFacts } from './rows';
import { useComparedIds } from './use-compared-ids';
import { useFacts } from './use-facts';

const compareCurves = lazyView(() => import('./compare-curves'), [parts]);

function CopyLink({ route }: { route: string }) {
  const t = useText();
  const copy = useCopy('compare.link.copied', 'compare.link.notCopied');
  const page = useEnvironment().portal.ownerDocument;
  return (
    <Button
      variant="secondary"
      size="sm"
      icon={Link}
      onClick={() => void copy(new URL(`#${route}`, page.URL).href)}
    >
      {t('compare.link.copy')}
    </Button>
  );
}

function NothingChosen() {
  const t = useText();
  return (
    <StateMessage
      icon={Columns3}
      title={t('compare.empty')}
      action={
        <ButtonLink variant="secondary" href={paths.category([])}>
          {t('results.browseProducts')}
        </ButtonLink>
      }
    >
      {t('compare.empty.hint', { max: MAX_COMPARED })}
    </StateMessage>
  );
}

function Comparison({
  products,
  onRemove,
}: {
  products: ComparedProduct[];
  onRemove: (skuId: number) => void;
}) {
  const t = useText();
  const query = useQuery();
  const rows = alignFacts(products.map(useFacts()));
  const differences = rows.filter(({ differs }) => differs);
  const hasSeveral = products.length > 1;
  const onlyDifferences = hasSeveral && query.text('only') === 'differences';
  return (
    <>
      {products.map(({ skuId, replacedBy }) => (
        <ReplacementNote key={skuId} replacement={replacedBy} />
      ))}
      <div className={css.tools}>
        {hasSeveral && (
          <Checkbox
            label={t('compare.onlyDifferences')}
            checked={onlyDifferences}
            onChange={({ target }) =>
              query.set({ only: target.checked ? 'differences' : '' }, { replace: true })
            }
          />
        )}
        <p role="status" className={muted}>
          {hasSeveral ? t('compare.differences', { count: differences.length }) : t('compare.addAnother')}
        </p>
        {products[0] && <TaxNote tax={products[0].tax} className={muted} />}
      </div>
      <CompareTable products={products} rows={onlyDifferences ? differences : rows} onRemove={onRemove} />
      {products.some(({ curve }) => curve.length > 0) && (
        <Panel title={t('compare.curves')}>
          <LazySection view={compareCurves} props={{ products }} />
        </Panel>
      )}
    </>
  );
}

export default function CompareScreen() {
  const t = useText();
  const query = useQuery();
  const { skuIds, ignored, show, adopt } = useComparedIds();
  // Removing a product asks for nothing anew, so the table stays on screen.
  const [asked, setAsked] = useState(skuIds);
  if (skuIds.some((id) => !asked.includes(id))) setAsked(skuIds);
  const state = useApi(
    asked.length > 0 ? request(getComparison, { skuIds: asked, ifFitment: 1 }) : undefined,
  );
  useDocumentTitle(t('compare.title'));

  return (
    <Column>
      <Breadcrumbs trail={[{ label: t('compare.title') }]} />
      <SectionHeading as="h1" title={t('compare.title')}>
        {skuIds.length > 0 && (
          <div className={css.tools}>
            {adopt && (
              <Button variant="ghost" size="sm" onClick={adopt}>
                {t('compare.adopt')}
              </Button>
            )}
            <CopyLink route={query.href({})} />
          </div>
        )}
      </SectionHeading>
      <div className={css.stack}>
        {ignored > 0 && (
          <Callout tone="warning">{t('compare.ignored', { count: ignored, max: MAX_COMPARED })}</Callout>
        )}
        {skuIds.length === 0 ? (
          <NothingChosen />
        ) : (
          <Loaded state={state} skeleton={<SkeletonLines count={6} height={56} />}>
            {(loaded) => {
              const products = skuIds.flatMap((id) => loaded.find(({ skuId }) => skuId === id) ?? []);
              const existing = products.map(({ skuId }) => skuId);
              const gone = skuIds.length - existing.length;
              return (
                <>
                  {gone > 0 && (
                    <Callout tone="warning">
                      {t('compare.gone', { count: gone })}{' '}
                      <button type="button" className={textLink} onClick={() => show(existing)}>
                        {t('compare.gone.remove')}
                      </button>
                    </Callout>
                  )}
                  {products.length > 0 && (
                    <Comparison
                      products={products}
                      onRemove={(skuId) => show(skuIds.filter((id) => id !== skuId))}
                    />
                  )}
                </>
              );
            }}
          </Loaded>
        )}
      </div>
    </Column>
  );
}
