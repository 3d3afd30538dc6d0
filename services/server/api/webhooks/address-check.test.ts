// These test the check alone. Nothing is looked up, and no connection is made.
import { addressList } from '../../platform/http/client-address';
import { assertReachable, literalAddressOf, mayReach } from './address-check';

const NOT_PUBLIC = [
  '127.0.0.1',
  '127.9.9.9',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '198.18.0.1',
  '::',
  '::1',
  'fd00::1',
  'fe80::1',
  'ff02::1',
  '::ffff:127.0.0.1',
  '::ffff:a01:203',
  '64:ff9b::a01:203',
  '2002:a01:203::1',
];

test.each(NOT_PUBLIC)('%s is refused', (address) => expect(mayReach(address)).toBe(false));

test.each(['11.0.0.1', '172.32.0.1', '::ffff:11.0.0.1', '2a00::1'])('%s is public', (address) =>
  expect(mayReach(address)).toBe(true),
);

test('the operator allows only what is listed', () => {
  const isAllowed = addressList('WEBHOOK_ALLOW', 'loopback, 10.1.0.0/16');
  const reachable = NOT_PUBLIC.filter((address) => mayReach(address, isAllowed));
  expect(reachable).toEqual([
    '127.0.0.1',
    '127.9.9.9',
    '10.1.2.3',
    '::1',
    '::ffff:127.0.0.1',
    '::ffff:a01:203',
  ]);
  expect(() => addressList('WEBHOOK_ALLOW', 'yes')).toThrow('WEBHOOK_ALLOW takes addresses');
});

test.each([
  ['http://0x7f.1/', '127.0.0.1'],
  ['http://2130706433/', '127.0.0.1'],
  ['http://LOCALHOST.:8080/', '127.0.0.1'],
  ['http://erp.localhost/', '127.0.0.1'],
  ['http://[::1]/', '::1'],
  ['https://erp.example/', undefined],
])('%s stands for %s', (url, address) => expect(literalAddressOf(new URL(url))).toBe(address));

test('one private address among a name’s public ones refuses it', () => {
  expect(() => assertReachable([{ address: '11.0.0.1' }, { address: '10.0.0.1' }])).toThrow(
    '10.0.0.1 is not a public',
  );
});
