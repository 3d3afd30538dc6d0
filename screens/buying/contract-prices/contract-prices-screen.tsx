import { Download, Handshake } from 'lucide-react';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Button } from '../../../blocks/kit/ui/button';
import { usePage } from '../../../blocks/kit/ui/pagination';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useApi, useMoney, useSend } from '../../../services/client';
import { MAX_LOOKUP_LENGTH } from '../../../services/contract/catalogue/search-limits';
import { request } from '../../../services/contract/endpoint';
import { exportContractPrices, getContractPrices } from '../../../services/contract/trade/contract-prices';
import { TaxNote } from '../../catalogue/filtered-list/tax-note';
import { stack } from '../../shared/layout/layout.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { PagedList } from '../../shared/lists/paged-list';
import { KeywordForm, useKeyword } from '../../shared/search/keyword-form';
import { decodeFile, useSaveFile } from '../../shared/spreadsheets/use-save-file';
import { LineItem } from '../lines/line-item';
import * as css from './contract-prices.css';
import { ContractTerms } from './contract-terms';

const PAGE_SIZE = 20;

function ExportButton() {
  const t = useText();
  const send = useSend();
  const saveFile = useSaveFile();
  const action = useAction(async () =>
    saveFile(
      'contract-prices.xlsx',
      decodeFile(await send(request(exportContractPrices, { format: 'xlsx' }))),
    ),
  );
  return (
    <Button size="sm" variant="secondary" icon={Download} {...action}>
      {t('contract.export')}
    </Button>
  );
}

export default function ContractPricesScreen() {
  const t = useText();
  const money = useMoney();
  const seesPrices = useSeesPrices();
  const search = useKeyword();
  const state = useApi(request(getContractPrices, { search, page: usePage(), pageSize: PAGE_SIZE }));
  const { data: contract } = state;
  const hasContract = Boolean(search || contract?.total);
  const empty = search ? (
    <StateMessage compact kind="notFound" title={t('contract.noMatch')} />
  ) : (
    <StateMessage icon={Handshake} title={t('contract.none')}>
      {t('contract.none.detail')}
    </StateMessage>
  );

  return (
    <UserCenterPage title={t('contract.title')} tools={seesPrices && hasContract && <ExportButton />}>
      {seesPrices ? (
        <div className={stack}>
          {hasContract && <p className={muted}>{t('contract.about')}</p>}
          {hasContract && <KeywordForm label={t('contract.search')} maxLength={MAX_LOOKUP_LENGTH} />}
          {contract && contract.total > 0 && <TaxNote tax={contract.tax} className={muted} />}
          <PagedList state={state} pageSize={PAGE_SIZE} empty={empty}>
            {(parts) => (
              <ul>
                {parts.map((part) => (
                  <li key={part.skuId} className={css.part}>
                    <LineItem line={{ ...part, value: '', sku: '' }}>
                      <span className={muted}>
                        {part.listPrice > 0
                          ? t('contract.listPrice', { price: money(part.listPrice) })
                          : t('product.notInMarket')}
                      </span>
                    </LineItem>
                    {contract && <ContractTerms terms={part.terms} currency={contract} />}
                  </li>
                ))}
              </ul>
            )}
          </PagedList>
        </div>
      ) : (
        <PriceWithheld />
      )}
    </UserCenterPage>
  );
}
