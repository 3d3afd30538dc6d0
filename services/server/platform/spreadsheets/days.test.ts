import { dayOrderOf, readDay } from './days';

test.each([
  '2027-03-04',
  '2027/3/4',
  '2027.03.04',
  '20270304',
  20_270_304,
  '2027年3月4日',
  '２０２７－０３－０４',
  '2027-03-04 00:00:00',
  '2027-03-04T23:59',
  '04.03.2027',
  '4.3.27',
  '4 Mar 2027',
  '04-Mar-27',
  'March 4, 2027',
  '4 mars 2027',
  '4 de marzo de 2027',
  '4 марта 2027 г.',
])('%s is 4 March 2027', (cell) => expect(readDay(cell)).toBe('2027-03-04'));

test('slashes are read in the order that the day or the rest of the file shows', () => {
  expect(['31/12/2027', '12/31/2027', '1/1/2027'].map((cell) => readDay(cell))).toEqual([
    '2027-12-31',
    '2027-12-31',
    '2027-01-01',
  ]);
  expect(readDay('3/4/2027', dayOrderOf(['', '12/31/2027']))).toBe('2027-03-04');
  expect(readDay('3/4/2027', dayOrderOf(['31/12/2027']))).toBe('2027-04-03');
  expect(() => readDay('3/4/2027', dayOrderOf(['31/12/2027', '12/31/2027']))).toThrow('cell.ambiguousDay');
});

test.each(['2027-02-29', '2027-13-01', '31/31/2027', 46_387, 'March 2027', '4 Foo 2027', 'soon', '2027'])(
  '%s is no day',
  (cell) => expect(() => readDay(cell)).toThrow('cell.notDay'),
);
