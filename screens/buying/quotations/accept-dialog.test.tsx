import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { ApiError } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { getStatement } from '../../../services/contract/trade/invoices';
import { acceptQuotation, getQuotation } from '../../../services/contract/trade/quotations';
import { renderInMall } from '../../../tests/support/render';
import { AcceptDialog } from './accept-dialog';

test('a retry after a lost reply still asks to pay on account, although the order has used up the credit', async () => {
  const sent = [];
  const replies = {
    [getStatement.path]: () => ({ termsDays: 30, creditLeft: sent.length > 0 ? 200 : 1000 }),
    [acceptQuotation.path]: ({ onAccount }) => {
      sent.push(onAccount);
      throw new ApiError({ kind: 'network', timedOut: false });
    },
  };
  const offer = { revision: 1, payable: 800, receive: { receiveName: 'Stores' } };
  const quotation = getQuotation.reply.parse({ quotationId: 1, state: 'quoted', offer });
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <AcceptDialog quotation={quotation} onClose={() => {}} />
    </Messages>,
    { viewer: 'approved', capabilities: [Feature.payOnAccount], replies },
  );
  await screen.findByText(/of credit left/);

  for (const attempts of [1, 2]) {
    await userEvent.click(screen.getByRole('button', { name: /^Accept/ }));
    await expect.poll(() => sent.length).toBe(attempts);
    await screen.findByRole('alert');
  }
  expect(sent).toEqual([1, 1]);
});
