import { screen } from '@testing-library/react';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { renderInMall } from '../../../tests/support/render';
import { Allocations } from './allocations';

const share = (number, pumpTag, reference = 'WO-1') => ({ number, pumpTag, reference, needBy: '' });

test.each([
  [3, [share(1, 'P-1'), share(2, 'P-2')], /^Pumps P-1\s×\s1, P-2\s×\s2 · Ref. WO-1$/],
  [3, [share(1, 'P-1'), share(2, 'P-2', 'WO-2')], /^1 × Pump P-1 · Ref. WO-12 × Pump P-2 · Ref. WO-2$/],
  [4, [share(1, 'P-1'), share(2, 'P-2')], /^1 × Pump P-1 .*2 × Pump P-2 · Ref. WO-11 × /],
])('a line of %i says once only what all its units share', async (number, allocations, words) => {
  await loadCatalogue(screens, 'en');
  await renderInMall(
    <Messages source={screens}>
      <main>
        <Allocations line={{ number, allocations }} />
      </main>
    </Messages>,
  );
  expect(screen.getByRole('main').textContent).toMatch(words);
});
