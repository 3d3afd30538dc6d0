import { Lock } from 'lucide-react';
import { useSearch } from 'wouter';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi, useQuery, useUser } from '../../../services/client';
import { getProduct } from '../../../services/contract/catalogue/products';
import { request } from '../../../services/contract/endpoint';
import { mergeAllocations } from '../../../services/contract/trade/allocations';
import { getCart } from '../../../services/contract/trade/cart';
import { MAX_QUANTITY } from '../../../services/contract/trade/lines';
import { detailsOfVerdict, type Verdict } from '../../../services/contract/trade/quick-order';
import { QUOTATION_ROUTES } from '../../../services/contract/trade/quotation-paths';
import { productParams } from '../../catalogue/product/selection/product-params';
import { axesOf, skuOf } from '../../catalogue/product/selection/specification';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { TwoColumnSkeleton } from '../../shared/layout/two-column-skeleton';
import { useMayRequestQuotation } from '../../shared/quotations/request-link';
import { isSelected, linesOf } from '../cart/cart-rules';
import { useList } from '../quick-order/use-list';
import { RequestForm } from './request-form';
import { BLANK_LINE } from './request-lines';

const skeleton = <TwoColumnSkeleton />;

function FromCart() {
  const cart = useApi(request(getCart));
  return (
    <Loaded state={cart} skeleton={skeleton}>
      {(shops) => {
        const selected = linesOf(shops).filter(isSelected);
        const initial = selected.map((part, key) => ({ ...BLANK_LINE, ...part, key, part }));
        // The cart may be read again just after the form opened, with an edit that was still on its way.
        return (
          <RequestForm key={selected.map(({ skuId, number }) => [skuId, number]).join()} initial={initial} />
        );
      }}
    </Loaded>
  );
}

const isReadable = (verdict: Verdict) => verdict.number > 0 && detailsOfVerdict(verdict) !== undefined;

function FromQuickOrder({ buyerId }: { buyerId: number }) {
  const t = useText();
  const { rows, error, retry } = useList(buyerId);
  const verdicts = rows.flatMap(({ verdict }) => verdict ?? []);
  return (
    <Loaded
      state={{ data: verdicts.length === rows.length ? verdicts : undefined, error, refresh: retry }}
      skeleton={skeleton}
    >
      {(checked) => {
        const unreadable = checked.filter((verdict) => !isReadable(verdict)).map(({ row }) => row);
        const initial = checked.filter(isReadable).map((verdict, key) => ({
          ...verdict,
          key,
          part: verdict.skuId ? { ...verdict, sku: '', value: '' } : undefined,
          allocations: mergeAllocations([{ number: verdict.number, ...detailsOfVerdict(verdict) }]),
        }));
        const notice = unreadable.length > 0 && t('quotes.request.leftOut', { rows: unreadable.join(', ') });
        return <RequestForm initial={initial} notice={notice} />;
      }}
    </Loaded>
  );
}

function FromProduct({ productId, skuId, number }: Record<'productId' | 'skuId' | 'number', number>) {
  const product = useApi(request(getProduct, productParams({ productId, skuId, shopId: 0 })));
  return (
    <Loaded state={product} skeleton={skeleton}>
      {(detail) => {
        const sku = skuOf(detail, skuId);
        const part = sku && {
          ...detail,
          ...sku,
          sku: '',
          value: '',
          values: axesOf(detail, skuId).flatMap(
            ({ choices }) => choices.find(({ chosen }) => chosen)?.label ?? [],
          ),
          image: sku.image || (detail.images[0] ?? ''),
        };
        return <RequestForm initial={[{ ...BLANK_LINE, key: 0, part, number }]} />;
      }}
    </Loaded>
  );
}

function Request() {
  const query = useQuery();
  const user = useUser();
  const [productId, skuId] = [query.id('productId'), query.id('skuId')];
  if (query.text('from') === 'cart') return <FromCart />;
  if (query.text('from') === 'quickOrder') {
    return <Loaded state={user}>{({ buyerUserId }) => <FromQuickOrder buyerId={buyerUserId} />}</Loaded>;
  }
  if (productId && skuId) {
    return (
      <FromProduct
        productId={productId}
        skuId={skuId}
        number={Math.min(query.id('number') ?? 1, MAX_QUANTITY)}
      />
    );
  }
  return <RequestForm initial={query.text('flow') ? [] : [{ ...BLANK_LINE, key: 0 }]} />;
}

export default function RequestScreen() {
  const t = useText();
  const title = t('quotes.request');
  const search = useSearch();
  const isApproved = useSeesPrices();
  const mayRequest = useMayRequestQuotation();
  useDocumentTitle(title);
  return (
    <Column>
      <Breadcrumbs trail={[{ label: t('quotes.title'), href: QUOTATION_ROUTES.list }, { label: title }]} />
      <SectionHeading as="h1" title={title} />
      {mayRequest ? (
        <Request key={search} />
      ) : (
        <StateMessage
          icon={Lock}
          title={t(isApproved ? 'quotes.request.notYourRole' : 'quotes.request.notApproved')}
        />
      )}
    </Column>
  );
}
