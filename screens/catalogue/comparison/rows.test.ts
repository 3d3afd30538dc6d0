import { alignFacts } from './rows';

const facts = (...pairs) => pairs.map(([name, value]) => ({ name, value }));

test('facts line up by name, and differ only in what they say', () => {
  const rows = alignFacts([
    facts(['Bore', '25 mm'], ['Seal', 'Gland'], ['Seal', 'Lip'], ['Power', '5 mW'], ['Note', '']),
    facts(['power', '5 MW'], ['Coating', 'Epoxy'], ['BORE ', '25mm'], ['Seal', 'Gland']),
  ]);
  expect(rows.map(({ name, values, differs }) => [name, ...values, differs])).toEqual([
    ['Bore', '25 mm', '25mm', false],
    ['Seal', 'Gland', 'Gland', false],
    ['Seal', 'Lip', '', true],
    ['Power', '5 mW', '5 MW', true],
    ['Coating', '', 'Epoxy', true],
  ]);
});
