import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { importInstalledPumps } from '../../../services/contract/trade/installed-pumps';
import { renderInMall } from '../../../tests/support/render';
import { ImportDialog } from './import-dialog';

test('saves the bytes that were checked, although the file has changed on disk since', async () => {
  const sent: File[] = [];
  const replies = {
    [importInstalledPumps.path]: ({ file }) => {
      sent.push(file);
      return { rows: [{ row: 2, tag: 'P-1', status: 'new' }], digest: 'checked' };
    },
  };
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <ImportDialog onTemplate={() => {}} onClose={() => {}} />
    </Messages>,
    { viewer: 'approved', replies },
  );
  const picked = new File(['Tag\nP-1'], 'pumps.csv');
  await userEvent.upload(await screen.findByLabelText('List of pumps'), picked);
  await screen.findByText('P-1');

  picked.text = () => Promise.reject(new DOMException('The file has changed.', 'NotReadableError'));
  await userEvent.click(screen.getByRole('button', { name: /^Save/ }));
  await expect.poll(() => sent.length).toBe(2);
  expect(await sent[1].text()).toBe('Tag\nP-1');
});
