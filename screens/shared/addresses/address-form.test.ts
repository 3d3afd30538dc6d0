import { mergeEdits } from './address-form';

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
  expect(mergeEdits(opened, { ...opened, phone }, latest)).toEqual({ ...latest, phone });
});

test('two people’s places are never mixed', () => {
  const typed = { ...opened, street: '9 Test Road' };
  expect(mergeEdits(opened, typed, latest)).toEqual({ ...typed, isDefault: false });
});
