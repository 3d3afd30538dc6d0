// Sets tax and contract prices as the desk does.
import { importContract } from '../../services/contract/staff/contract-prices';
import * as tax from '../../services/contract/staff/tax';
import type { TestCaller } from './caller';
import { csvOf, fileOf } from './spreadsheets';

/** Without a rate, it turns the market's tax off. */
export async function setTax(
  staff: TestCaller,
  marketId: number,
  rate?: { percent: number; included: boolean },
) {
  const { revision } = (await staff.call(tax.getTaxRates)).find((each) => each.marketId === marketId);
  if (rate)
    await staff.call(tax.saveTaxRate, { marketId, revision, name: { en: 'VAT', els: 'НДС' }, ...rate });
  else await staff.call(tax.deleteTaxRate, { marketId, revision });
}

export async function setExemption(staff: TestCaller, companyId: number, exemption: string) {
  const current = await staff.call(tax.getTaxExemption, { companyId });
  await staff.call(tax.saveTaxExemption, { ...current, exemption });
}

type PriceRow = [
  partNumber: string,
  price: string | number,
  from?: string | number,
  firstDay?: string,
  lastDay?: string,
];

export const contractFile = (...rows: PriceRow[]) =>
  fileOf(
    csvOf([
      ['Part number', 'Contract price', 'From quantity', 'Valid from', 'Valid until'],
      ...rows.map(([part, price, from = '', first = '', last = '']) => [part, price, from, first, last]),
    ]),
  );

export const setContract = (staff: TestCaller, companyId: number, ...rows: PriceRow[]) =>
  staff.call(importContract, { companyId, file: contractFile(...rows) });
