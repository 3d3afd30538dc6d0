import { act, screen } from '@testing-library/react';
import { atom, useSetAtom } from 'jotai';
import { useLayoutEffect } from 'react';
import { renderInMall } from '../../tests/support/render';
import { marketAtom, useAtomValue, useMoney } from '.';

test('a component that reads an atom renders once when it mounts, and once for each change', async () => {
  const wordAtom = atom('first');
  const Word = vi.fn(() => useAtomValue(wordAtom));
  const { environment } = await renderInMall(<Word />);
  await act(async () => environment.store.set(wordAtom, 'second'));
  expect(Word.mock.results.map(({ value }) => value)).toEqual(['first', 'second']);
});

test('a change between the render and the subscription is not missed', async () => {
  const wordAtom = atom('first');
  function Word() {
    const setWord = useSetAtom(wordAtom);
    useLayoutEffect(() => setWord('second'), [setWord]);
    return useAtomValue(wordAtom);
  }
  expect((await renderInMall(<Word />)).container.textContent).toBe('second');
});

test('storing the description of the chosen market draws no price again', async () => {
  const market = { id: 2, marketCode: 'en', currency: 'USD', currencyDecimals: 2 };
  const Amount = vi.fn(() => useMoney()(5));
  const { environment } = await renderInMall(<Amount />, { replies: { '/market/getMarkets': [market] } });
  await screen.findByText('$5.00');
  Amount.mockClear();
  await act(async () => environment.store.set(marketAtom, market));
  expect(Amount).not.toHaveBeenCalled();
});
