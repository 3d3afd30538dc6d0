import * as z from 'zod/mini';
import { fromWireDate, toWireDate } from './dates';
import * as param from './params';
import { bool, int, list, object, page, price, text } from './wire';

describe('reply shapes', () => {
  const shape = object({ name: text, id: int, price, tags: list(text), on: bool, inner: page(int) });
  const empty = { name: '', id: 0, price: 0, tags: [], on: false, inner: { total: 0, list: [] } };

  test.each([undefined, null, '', {}, []])('read %j as the empty value of every field', (blank) => {
    const reply = Object.fromEntries(Object.keys(empty).map((key) => [key, blank]));
    expect(shape.parse(reply)).toEqual(empty);
    expect(shape.parse(blank)).toEqual(empty);
  });

  test('accept numbers in strings and drop unknown fields', () => {
    expect(shape.parse({ id: '7', price: '12.50', name: 3, secret: 'x' })).toEqual({
      ...empty,
      id: 7,
      price: 12.5,
      name: '3',
    });
  });

  test.each([{ id: 'seven' }, { tags: 'a,b' }, { name: { first: 'a' } }, { on: 'yes' }])(
    'refuse %j',
    (reply) => {
      expect(shape.safeParse(reply).success).toBe(false);
    },
  );
});

describe('request shapes', () => {
  const params = z.object({ ids: param.optional(param.ids), shopId: param.optionalId, ...param.paged });

  test('read a query string as they read a body', () => {
    expect(params.parse({ ids: '1,2', shopId: '', page: '2' })).toEqual({ ids: [1, 2], page: 2 });
    expect(params.parse({ ids: [1, 2], shopId: null, page: 2 })).toEqual({ ids: [1, 2], page: 2 });
  });

  test.each([{ page: 0 }, { pageSize: 101 }, { shopId: 1.5 }, { ids: '1,x' }])('refuse %j', (sent) => {
    expect(params.safeParse(sent).success).toBe(false);
  });
});

test('wire dates are GMT+8', () => {
  expect(fromWireDate('2026-01-01 08:00:00')).toBe(Date.UTC(2026, 0, 1));
  expect(toWireDate(Date.UTC(2026, 0, 1, 16))).toBe('2026-01-02 00:00:00');
  expect(fromWireDate('')).toBeUndefined();
  expect(fromWireDate('2026-13-45 00:00:00')).toBeUndefined();
});
