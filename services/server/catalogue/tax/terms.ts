import { TaxMode } from '../../../contract/trade/tax';
import { db } from '../../platform/context';
import { snapshot } from '../../platform/queries/snapshot';
import { taxRates, type TaxTerms } from '../../schema/catalogue/tax';
import type { Company } from '../../schema/people/companies';
import type { Viewer } from '../../people/accounts/viewer';
import { PERCENT } from '../totals/tax';

export const allTaxRates = snapshot([taxRates], () => db().select().from(taxRates));

/** How a new order is taxed, or null while the market has no rate. */
export async function taxTermsFor(marketId: number, company: Company | undefined): Promise<TaxTerms | null> {
  const setting = (await allTaxRates()).find((each) => each.marketId === marketId);
  if (!setting) return null;
  const { name, rate, included } = setting;
  const exemption = company?.taxExemption ?? '';
  if (exemption) return { name, rate, exemption, mode: included ? TaxMode.deducted : TaxMode.exempt };
  return { name, rate, exemption, mode: included ? TaxMode.included : TaxMode.added };
}

export const presentTax = (
  amount: number,
  terms: TaxTerms | null,
  { translate, major }: Pick<Viewer, 'translate' | 'major'>,
) =>
  terms && {
    mode: terms.mode,
    name: translate(terms.name),
    percent: terms.rate / PERCENT,
    exemption: terms.exemption,
    amount: major(amount),
  };

/** How the prices that this viewer sees will be taxed. */
export const presentTaxTerms = async (viewer: Viewer) =>
  presentTax(0, await taxTermsFor(viewer.market.id, viewer.company), viewer);
