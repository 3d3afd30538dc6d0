import * as z from 'zod/mini';
import { calendarDay } from './calendar-day';

test('a calendar day is what zod takes for one, and is described as a date', () => {
  const twoDigits = (count) => Array.from({ length: count }, (_, each) => String(each).padStart(2, '0'));
  const days = ['0000', '1900', '2000', '2027', '2028'].flatMap((year) =>
    twoDigits(14).flatMap((month) => twoDigits(33).map((day) => `${year}-${month}-${day}`)),
  );
  const texts = [...days, '', '2027', '2027-3-4', '2027-03-04T00:00', '2027-03-04\n', '+002027-03-04'];
  const acceptedBy = (schema) => texts.filter((text) => schema.safeParse(text).success);
  expect(acceptedBy(calendarDay)).toEqual(acceptedBy(z.iso.date()));
  expect(z.toJSONSchema(calendarDay)).toMatchObject({ type: 'string', format: 'date' });
});
