import { eq } from 'drizzle-orm';
import { LOCALES } from '../../../../i18n/languages';
import { db } from '../../platform/context';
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

export async function proformaTermsOf(marketId: number): Promise<Terms> {
  const [terms] = await db().select().from(proformaTerms).where(eq(proformaTerms.marketId, marketId));
  return terms ?? { ...UNSET, marketId };
}

/** The E and F Incoterms name the place of dispatch. The C and D Incoterms name the destination. */
export function deliveryTerm(terms: Terms, destination: Order['address'] | undefined, { language }: Viewer) {
  if (!destination) return { incoterm: 'EXW', place: terms.dispatchPlace };
  const { incoterm } = terms;
  if (incoterm.startsWith('F')) return { incoterm, place: terms.dispatchPlace };

  const { city, country, location } = destination;
  if (!country) return { incoterm, place: location };
  const countryName = new Intl.DisplayNames(LOCALES[language], { type: 'region' }).of(country);
  return { incoterm, place: [city, countryName].filter(Boolean).join(', ') };
}

export function taxStatementOf(terms: Terms, incoterms: string[], { formatMessage }: Viewer): string {
  if (terms.taxStatement) return terms.taxStatement;
  if (!incoterms.includes('DDP')) return formatMessage('proforma.taxes.excluded');
  return formatMessage(incoterms.includes('EXW') ? 'proforma.taxes.partly' : 'proforma.taxes.included');
}
