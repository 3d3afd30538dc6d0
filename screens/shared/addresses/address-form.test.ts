import { mergeAddress } from './address-form';

const opened = {
  country: 'US',
  region: 'Nevada',
  city: 'Elko',
  district: '',
  street: '1 Test Road',
  postcode: '89801',
  consignee: 'Stores',
  phone: '+12025550150',
  label: '',
  isDefault: true,
};
const latest = { ...opened, city: 'Reno', street: '2 Mill Road', isDefault: false };

test('an edit of the phone keeps the place and the default that a colleague changed meanwhile', () => {
  const phone = '+12025550199';
  expect(mergeAddress(opened, { ...opened, phone }, latest)).toEqual({
    values: { ...latest, phone },
    conflicts: new Map(),
  });
});

test('two people’s places are never mixed', () => {
  const typed = { ...opened, street: '9 Test Road' };
  const { values, conflicts } = mergeAddress(opened, typed, latest);
  expect(values).toEqual({ ...typed, isDefault: false });
  expect(Object.fromEntries(conflicts)).toEqual({ city: 'Reno', street: '2 Mill Road' });
});
