import { LOCALES } from '../../../../i18n/languages';
import { db } from '../../platform/context';
import { snapshot } from '../../platform/queries/snapshot';
import type { TaxTerms } from '../../schema/catalogue/tax';
import type { Order } from '../../schema/trade/orders';
import { proformaTerms, type Terms } from '../../schema/trade/proforma';
import type { Viewer } from '../../people/accounts/viewer';

const UNSET: Omit<Terms, 'marketId'> = {
  legalName: '',
  legalAddress: '',
  taxId: '',
  incoterm: 'DAP',
  dispatchPlace: '',
  validityDays: 30,
  taxStatement: '',
};

const allTerms = snapshot([proformaTerms], () => db().select().from(proformaTerms));

export async function proformaTermsOf(marketId: number): Promise<Terms> {
  return (await allTerms()).find((terms) => terms.marketId === marketId) ?? { ...UNSET, marketId };
}

/** The E and F Incoterms name the place of dispatch. The C and D Incoterms name the destination. */
export function deliveryTerm(
  terms: Terms,
  destination: Order['address'] | undefined,
  { language }: Pick<Viewer, 'language'>,
) {
  if (!destination) return { incoterm: 'EXW', place: terms.dispatchPlace };
  const { incoterm } = terms;
  if (incoterm.startsWith('F')) return { incoterm, place: terms.dispatchPlace };

  const { city, country, location } = destination;
  if (!country) return { incoterm, place: location };
  const countryName = new Intl.DisplayNames(LOCALES[language], { type: 'region' }).of(country);
  return { incoterm, place: [city, countryName].filter(Boolean).join(', ') };
}

export function taxStatementOf(
  terms: Terms,
  incoterms: string[],
  taxTerms: TaxTerms | null,
  { formatMessage }: Pick<Viewer, 'formatMessage'>,
): string {
  if (terms.taxStatement) return terms.taxStatement;
  const isDutyPaid = incoterms.includes('DDP');
  // The other statements say whether prices include tax, which a tax line could contradict.
  if (taxTerms) return formatMessage(isDutyPaid ? 'proforma.taxes.dutiesOnly' : 'proforma.taxes.onlyShown');
  if (!isDutyPaid) return formatMessage('proforma.taxes.excluded');
  return formatMessage(incoterms.includes('EXW') ? 'proforma.taxes.partly' : 'proforma.taxes.included');
}
