import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { updateUser } from '../../../services/contract/people/accounts';
import { getUser } from '../../../services/contract/people/user';
import { renderInMall } from '../../../tests/support/render';
import { ProfileForm } from './profile-form';

test('saving keeps what another tab changed in the fields that were left alone', async () => {
  const stored = { name: 'Test buyer', workUnit: 'Test mine', position: 'Fitter', mineLocation: 'Chile' };
  const replies = {
    [getUser.path]: () => ({ ...stored }),
    [updateUser.path]: (sent) => Object.assign(stored, sent),
  };
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <ProfileForm user={getUser.reply.parse(stored)} />
    </Messages>,
    { viewer: 'approved', replies },
  );
  await userEvent.type(await screen.findByDisplayValue('Test mine'), ' 2');
  stored.position = 'Planner';
  await userEvent.click(screen.getByRole('button', { name: /^Save/ }));

  await screen.findByDisplayValue('Planner');
  expect(stored).toMatchObject({ workUnit: 'Test mine 2', position: 'Planner' });
});
