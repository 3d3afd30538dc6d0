import { dateOrderOf, readDay, readPeriodDay } from './days';

test.each([
  '2027-03-04',
  '2027/3/4',
  '2027.03.04',
  '20270304',
  '２０２７年３月４日',
  '2027-03-04 00:00:00',
  '2027-03-04T10:00:00Z',
  '4 Mar 2027',
  '04-MAR-27',
  'Thursday, March 4th, 2027',
  'jeudi 4 mars 2027',
  '4 de marzo de 2027',
  'quinta-feira, 4 de março de 2027',
  '4 марта 2027 г.',
  '46450',
])('%s is 4 March 2027', (text) => expect(readDay(text)).toBe('2027-03-04'));

test.each([
  'ASAP',
  '4 March',
  'March 2027',
  'before 4 March 2027',
  '31/02/2027',
  '4 jui 2027',
  '27/03/04',
  '12',
])('%s is no day', (text) => expect(readDay(text)).toMatchObject({ messageKey: 'cell.notDate' }));

test.each(['2207-03-04', '4 March 1927', '31.12.9999'])('%s is refused for its year', (text) =>
  expect(readDay(text)).toMatchObject({ messageKey: 'cell.unlikelyYear' }),
);

test.each([
  '9999-12-31',
  '31.12.9999',
  '12/31/9999 11:59:59 PM',
  '99991231',
  '9999年12月31日',
  '2958465',
  '31-DEC-4712',
  '00.00.0000',
  '01.01.0001 0:00:00',
  '1/1/1900',
])('%s leaves the end of a period open', (text) => expect(readPeriodDay(text, 'last')).toBeNull());

test('a period keeps a day of another century, and a start in 9999', () => {
  expect(readPeriodDay('31.12.2154', 'last')).toBe('2154-12-31');
  expect(['1999-07-01', '9999-12-31'].map((text) => readPeriodDay(text, 'first'))).toEqual([
    '1999-07-01',
    '9999-12-31',
  ]);
});

test('a date that could be two days needs its order', () => {
  expect(readDay('03/04/2027')).toMatchObject({ messageKey: 'cell.ambiguousDate' });
  expect(readDay('03/04/27', 'dayFirst')).toBe('2027-04-03');
  expect(readDay('3/4/2027 12:00 AM', 'monthFirst')).toBe('2027-03-04');
  expect(['25/03/2027', '3/25/2027', '5/5/2027'].map((text) => readDay(text))).toEqual([
    '2027-03-25',
    '2027-03-25',
    '2027-05-05',
  ]);
});

test.each([
  [['03/04/2027', '25/04/2027'], 'dayFirst'],
  [['03/04/2027', '4/25/2027'], 'monthFirst'],
  [['03/04/2027', '12/31/9999'], 'monthFirst'],
  [['03.04.2027', ''], 'dayFirst'],
  [['03/04/2027', '2027-04-25'], undefined],
  [['03/04/2027', '25/04/2027', '4/25/2027'], undefined],
])('the column %j is written %s', (texts, order) => expect(dateOrderOf(texts)).toBe(order));
