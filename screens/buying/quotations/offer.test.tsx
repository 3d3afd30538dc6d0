import { screen } from '@testing-library/react';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { TaxMode } from '../../../services/contract/trade/tax';
import { renderInMall } from '../../../tests/support/render';
import { QuotationTotals } from './offer';

const currency = { currency: 'USD', currencySymbol: '$', currencyDecimals: 2 };

test.each([
  [TaxMode.added, 24, 144, /\$20.00VAT 20%\$24.00Total\$144.00$/],
  [TaxMode.included, 20, 120, /\$20.00Total\$120.00Of which VAT 20%\$20.00$/],
  [TaxMode.deducted, -20, 100, /\$20.00Less VAT 20% \(exempt\)−\$20.00Total\$100.00$/],
])('the rows above a total add up to it in tax mode %i', async (mode, amount, payable, rows) => {
  const tax = { mode, amount, name: 'VAT', percent: 20, exemption: '' };
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <main>
        <QuotationTotals of={{ goods: 100, freight: 20, tax, payable }} currency={currency} />
      </main>
    </Messages>,
  );
  expect(screen.getByRole('main').textContent).toMatch(rows);
});
