import type { ParamsOf } from '../../../../../contract/endpoint';
import { deleteFreight, getFreightRecords, saveFreight } from '../../../../../contract/staff/catalogue';
import { findCountry } from '../../../../people/addresses/country-names';
import { spellingsOf } from '../../../../people/addresses/regions';
import { db } from '../../../../platform/context';
import { inIds, containsTranslation } from '../../../../platform/queries/conditions';
import { freightTemplates, type FreightRate } from '../../../../schema/catalogue/freight';
import { found, invalid } from '../../../../platform/errors/refusal';
import { allMarkets } from '../../../../people/markets/markets';
import type { Market } from '../../../../schema/people/markets';
import { toMajor } from '../../../../platform/money';
import type { FreightKind } from '../../../../catalogue/freight/rates';
import { crudRoutes } from './crud-routes';
import { exactMinor, GRAMS_PER_KILOGRAM } from './conversions';
import { upsert } from './upsert';

const unitOf = (kind: FreightKind) => (kind === 'weight' ? GRAMS_PER_KILOGRAM : 1);

const marketById = (markets: Market[], marketId: number) =>
  found(
    markets.find(({ id }) => id === marketId),
    'desk.choiceGone',
  );

function storedRates({ kind, rates }: ParamsOf<typeof saveFreight>, market: Market): FreightRate[] {
  const places = new Set<string>();
  return rates.map(({ country, firstUnits, stepUnits, ...rate }) => {
    if (findCountry(country) !== country) throw invalid('error.parameterInvalid', { name: country });
    if (kind === 'piece' && ![firstUnits, stepUnits].every(Number.isInteger))
      throw invalid('desk.wholePieces');

    const regions = rate.regions.filter(Boolean);
    for (const region of regions.length > 0 ? regions : ['']) {
      const place = `${country} ${spellingsOf(country, region)[0]}`;
      if (places.has(place)) throw invalid('desk.placeTwice', { place: region || country });
      places.add(place);
    }
    return {
      country,
      regions,
      firstUnits: Math.round(firstUnits * unitOf(kind)),
      firstCharge: exactMinor(rate.firstCharge, market),
      stepUnits: Math.max(1, Math.round(stepUnits * unitOf(kind))),
      stepCharge: exactMinor(rate.stepCharge, market),
    };
  });
}

export const freightEditorRoutes = crudRoutes({
  list: getFreightRecords,
  save: saveFreight,
  remove: deleteFreight,
  table: freightTemplates,
  matches: (term) => containsTranslation(freightTemplates.name, term),
  async read(ids) {
    const markets = await allMarkets();
    const templates = await db().select().from(freightTemplates).where(inIds(freightTemplates.id, ids));
    return templates.map((template) => {
      const [market, unit] = [marketById(markets, template.marketId), unitOf(template.kind)];
      const rates = template.rates.map((rate) => ({
        country: rate.country,
        regions: [...rate.regions],
        firstUnits: rate.firstUnits / unit,
        firstCharge: toMajor(rate.firstCharge, market),
        stepUnits: rate.stepUnits / unit,
        stepCharge: toMajor(rate.stepCharge, market),
      }));
      return { ...template, rates };
    });
  },
  async write(sent, current) {
    const market = marketById(await allMarkets(), sent.marketId);
    return upsert(freightTemplates, current, { ...sent, rates: storedRates(sent, market) });
  },
});
