import { useState } from 'react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Column } from '../../../blocks/kit/ui/column';
import { TextField } from '../../../blocks/kit/forms/field';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Skeleton } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { useLanguage, useText } from '../../../i18n';
import { refusal, useApi, useErrorText, useQuery } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { printedDocument } from '../../../services/contract/trade/documents';
import { getProforma, type Proforma } from '../../../services/contract/trade/proforma';
import { ROUTES } from '../../../engine/links/paths';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { MalformedLink } from '../../shared/loading/screen-states';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { orderPaths } from '../../shared/paths/buying-paths';
import { PrintButton } from '../documents/print-button';
import * as css from '../documents/print-page.css';
import { Sheet } from '../documents/sheet';

const MAX_PURCHASE_ORDER_LENGTH = 50;

function Printable({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const language = useLanguage();
  const [typedNumber, setTypedNumber] = useState('');
  const { buyer, leftOut, purchaseOrderNumber } = proforma;
  const document = printedDocument.parse({ ...proforma, kind: 'proforma', language });

  return (
    <>
      <div className={css.controls}>
        <div className={css.toolbar}>
          {!purchaseOrderNumber && (
            <TextField
              label={t('proforma.purchaseOrder')}
              maxLength={MAX_PURCHASE_ORDER_LENGTH}
              className={css.field}
              value={typedNumber}
              onChange={({ target }) => setTypedNumber(target.value)}
            />
          )}
          <PrintButton />
        </div>
        {leftOut > 0 && <Callout tone="warning">{t('proforma.leftOut', { count: leftOut })}</Callout>}
        {!(buyer.legalAddress && buyer.taxId) && (
          <Callout>
            {t('proforma.detailsMissing')}{' '}
            <Anchor href={ROUTES.profile} className={textLink}>
              {t('proforma.completeProfile')}
            </Anchor>
          </Callout>
        )}
      </div>
      <Sheet document={{ ...document, purchaseOrderNumber: purchaseOrderNumber || typedNumber.trim() }} />
    </>
  );
}

export default function ProformaScreen() {
  const t = useText();
  const errorText = useErrorText();
  const query = useQuery();
  const orderId = query.id('orderId');
  const isMalformed = !orderId && query.text('orderId') !== undefined;
  const state = useApi(isMalformed ? undefined : request(getProforma, { orderId, ifCheckout: 1 }));
  // Browsers name a saved PDF after the title.
  useDocumentTitle([t('proforma.title'), state.data?.number].filter(Boolean).join(' '));
  if (isMalformed) return <MalformedLink />;

  if (refusal(state.error, Code.notFound) || refusal(state.error, Code.notApproved)) {
    const back = (
      <ButtonLink href={orderId ? orderPaths.list() : CART_PATH}>
        {t(orderId ? 'proforma.toOrders' : 'proforma.toCart')}
      </ButtonLink>
    );
    return (
      <StateMessage titleAs="h1" title={t('proforma.none')} action={back}>
        {errorText(state.error)}
      </StateMessage>
    );
  }
  return (
    <Column className={css.page}>
      <Loaded state={state} skeleton={<Skeleton height={900} />}>
        {(proforma) => <Printable key={orderId} proforma={proforma} />}
      </Loaded>
    </Column>
  );
}
