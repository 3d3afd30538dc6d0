import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { getAddresses, updateAddress } from '../../../services/contract/people/addresses';
import { getMembership } from '../../../services/contract/people/companies';
import { Feature } from '../../../services/contract/site/capabilities';
import { renderInMall } from '../../../tests/support/render';
import AddressBook from './address-book';

async function openAs(role) {
  const address = {
    receiveId: 1,
    receiveName: 'Stores',
    receivePhone: '+12025550150',
    country: 'US',
    region: 'Nevada',
    city: 'Elko',
    address: 'Gate 1',
  };
  const replies = {
    [getMembership.path]: { companyId: 1, roles: [role] },
    [getAddresses.path]: () => ({ total: 1, list: [{ ...address }] }),
    [updateAddress.path]: (sent) => Object.assign(address, sent),
  };
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <AddressBook />
    </Messages>,
    { viewer: 'approved', capabilities: [Feature.companies], replies },
  );
  await screen.findByText('Stores');
  return address;
}

test('the accounts role sees the addresses, and nothing to change them with', async () => {
  await openAs('accounts');
  await expect.poll(() => screen.queryAllByRole('button')).toEqual([]);
});

test('a requester is shown a colleague’s edit of the same field before replacing it', async () => {
  const address = await openAs('requester');
  await userEvent.click(screen.getByRole('button', { name: /^Edit/ }));
  await userEvent.type(await screen.findByLabelText(/^Consignee/), ' 2');
  Object.assign(address, { receiveName: 'Mill', address: 'Gate 4' });
  const save = () => userEvent.click(screen.getByRole('button', { name: 'Save address' }));

  await save();
  await screen.findByText(/changed meanwhile to: Mill/);
  expect(address.receiveName).toBe('Mill');
  await save();
  await expect.poll(() => address).toMatchObject({ receiveName: 'Stores 2', address: 'Gate 4' });
});
