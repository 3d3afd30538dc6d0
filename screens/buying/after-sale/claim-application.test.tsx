import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { ApiError, useQuery } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { getReasons, submitAfterSale } from '../../../services/contract/trade/after-sale';
import { getOrder, OrderState } from '../../../services/contract/trade/orders';
import { renderInMall } from '../../../tests/support/render';
import { ClaimApplication } from './claim-application';

const line = { skuId: 1, productName: 'Liner', number: 1, ifAfter: 1 };
const order = getOrder.reply.parse({ orderId: 1, state: OrderState.done, paymentState: 1, skus: [line] });

function Screen() {
  const afterId = useQuery().id('afterId');
  return afterId ? <h1>Claim {afterId}</h1> : <ClaimApplication order={order} />;
}

test('a refused repeat leads to the claim that exists, but only after a lost reply', async () => {
  const exists = { kind: 'refused', code: Code.afterSaleStateForbids, errorData: { afterId: 7 } };
  const failures = [
    new ApiError(exists, 'Claimed already'),
    new ApiError({ kind: 'http', status: 502 }, 'No reply'),
    new ApiError(exists, 'Claimed already'),
  ];
  const replies = {
    [getReasons.path]: ['Damaged'],
    [submitAfterSale.path]: () => {
      throw failures.shift();
    },
  };
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <Screen />
    </Messages>,
    { viewer: 'approved', replies },
  );
  await screen.findByRole('option', { name: 'Damaged' });
  await userEvent.selectOptions(screen.getByRole('combobox'), 'Damaged');

  const submit = () => userEvent.click(screen.getByRole('button', { name: 'Send the request' }));
  await submit();
  await screen.findByText('Claimed already');
  await submit();
  await expect.poll(() => failures.length).toBe(1);
  await screen.findByRole('alert');
  await submit();
  expect(await screen.findByRole('heading', { name: 'Claim 7' })).toBeDefined();
});
