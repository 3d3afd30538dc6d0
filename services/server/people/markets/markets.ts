import { eq } from 'drizzle-orm';
import { LANGUAGES, LOCALES, type Translations } from '../../../../i18n/languages';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { formatInAllLanguages } from '../../platform/messages';
import { snapshot } from '../../platform/queries/snapshot';
import { markets, type Market } from '../../schema/people/markets';

const FALLBACK_MARKET = 'en';

const regionName = (region: string): Translations =>
  Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      new Intl.DisplayNames(LOCALES[language], { type: 'region' }).of(region),
    ]),
  );

const place = (region: string) => ({ name: regionName(region), country: regionName(region) });
const currency = (code: string, currencySymbol: string, decimals = 2) => ({
  currency: code,
  currencySymbol,
  decimals,
});
const exportTerms = { daysToPay: 30, daysToReceive: 90 };

/** Gives a new mall its five markets, with the ids 1 to 5. */
export async function createMarkets(): Promise<void> {
  await db()
    .insert(markets)
    .values([
      { code: 'zh', ...place('CN'), ...currency('CNY', '￥'), daysToPay: 7, daysToReceive: 15 },
      {
        code: 'en',
        name: formatInAllLanguages('market.international'),
        country: regionName('US'),
        ...currency('USD', '$'),
        ...exportTerms,
      },
      { code: 'els', ...place('RU'), ...currency('RUB', '₽'), ...exportTerms },
      { code: 'esc', ...place('CL'), ...currency('CLP', 'CLP$', 0), ...exportTerms },
      { code: 'fr', ...place('FR'), ...currency('EUR', '€'), ...exportTerms },
    ]);
}

export const allMarkets = snapshot([markets], () => db().select().from(markets).orderBy(markets.id));

/**
 * Finds a market by id or code. An unknown one, such as an id that a browser stored for another server, gives
 * the fallback market.
 */
export async function findMarket(idOrCode: number | string | undefined): Promise<Market> {
  const all = await allMarkets();
  const market =
    all.find(({ id, code }) => String(id) === String(idOrCode) || code === idOrCode) ??
    all.find(({ code }) => code === FALLBACK_MARKET);
  if (!market) throw new Error('The mall has no markets');
  return market;
}

/** Unlike `findMarket`, it refuses an unknown id. */
export const existingMarket = async (marketId: number): Promise<Market> =>
  found((await allMarkets()).find(({ id }) => id === marketId));

/** Guards a market's settings, some of which may have no row of their own yet. */
export const lockMarket = async (marketId: number): Promise<Market> =>
  found((await db().select().from(markets).where(eq(markets.id, marketId)).for('no key update'))[0]);
