import { omitUnread } from './omit-plugin';

const words = (source) => omitUnread('block.ts', source).replaceAll(/\s+/g, ' ');

test.each([
  ['({ a: 1, publishRules: (c) => [c], b: 2 })', '({ a: 1, ...{}, b: 2 })'],
  ['({ publishRules(c) { return []; } })', '({ ...{} })'],
  ['x(onlyWhen(({ on }) => on, text("é")))', 'x((text("é")))'],
  ['x("多行多列", onlyWhen(a, onlyWhen(b, text())))', 'x("多行多列", ((text())))'],
  ["endpoint('GET', '/a', 'anyone', { id: param.id }, reply)", "endpoint('GET', '/a', 'anyone', {}, reply)"],
  ["endpoint('GET', '/a', 'signedIn', x, reply)", "endpoint('GET', '/a', 'signedIn', {}, reply)"],
])('%s loses what the storefront never reads', (source, left) => {
  expect(words(source)).toBe(left);
});

test.each([
  "endpoint('POST', '/a', 'staff', { id: param.id }, reply)",
  'const { publishRules } = definition',
])('%s stays whole', (source) => expect(words(source)).toBe(source));
