import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { screens, staff } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../../i18n';
import { ApiError } from '../../../../services/client';
import { Code } from '../../../../services/contract/codes';
import { getContracts } from '../../../../services/contract/staff/contract-prices';
import * as api from '../../../../services/contract/staff/tax';
import { renderInMall } from '../../../../tests/support/render';
import { PricingPanel } from '../companies/pricing-panel';
import Tax from './tax';

/** A record that refuses a save from an older revision, as the mall does. */
function recordOf(fields) {
  const record = { ...fields, revision: 'first' };
  function save(sent) {
    if (sent.revision !== record.revision)
      throw new ApiError({ kind: 'refused', code: Code.staleVersion, errorData: {} }, 'Changed');
    Object.assign(record, sent);
    return {};
  }
  return { record, save };
}

async function openForm(section, replies, name) {
  await Promise.all([loadCatalogue(screens, 'en'), loadCatalogue(staff, 'en')]);
  await renderInMall(
    <Messages source={screens}>
      <Messages source={staff}>{section}</Messages>
    </Messages>,
    { viewer: 'approved', replies },
  );
  await userEvent.click(await screen.findByRole('button', { name }));
  return within(await screen.findByRole('dialog'));
}

const save = (form) => userEvent.click(form.getByRole('button', { name: 'Save' }));

test('a rate that a colleague changed meanwhile is merged with the form’s edit, and can be saved', async () => {
  const rate = recordOf({ marketId: 2, isOn: true, name: { en: 'VAT' }, percent: 19, included: false });
  const replies = { [api.getTaxRates.path]: () => [{ ...rate.record }], [api.saveTaxRate.path]: rate.save };
  const form = await openForm(<Tax />, replies, /^Edit/);
  await userEvent.click(form.getByRole('checkbox'));
  Object.assign(rate.record, { percent: 21, revision: 'second' });

  await save(form);
  await form.findByText(/now contains their changes and yours/);
  expect(rate.record.included).toBe(false);
  await save(form);
  await expect.poll(() => rate.record).toMatchObject({ percent: 21, included: true });
});

test('an exemption that both changed quotes the colleague’s before it is replaced', async () => {
  const company = recordOf({ companyId: 1, exemption: '' });
  const replies = {
    [getContracts.path]: { list: [] },
    [api.getTaxExemption.path]: () => ({ ...company.record }),
    [api.saveTaxExemption.path]: company.save,
  };
  const panel = <PricingPanel company={{ companyId: 1, name: 'Test mine' }} />;
  const form = await openForm(panel, replies, /^Tax exemption/);
  await userEvent.type(form.getByRole('textbox'), 'Export');
  Object.assign(company.record, { exemption: 'Free zone', revision: 'second' });

  await save(form);
  await form.findByText(/changed this to “Free zone”/);
  await save(form);
  await expect.poll(() => company.record.exemption).toBe('Export');
});
