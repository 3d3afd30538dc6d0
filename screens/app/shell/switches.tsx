import { useSetAtom } from 'jotai';
import { Globe, Languages } from 'lucide-react';
import { useLocation } from 'wouter';
import { Dropdown } from '../../../blocks/kit/ui/dropdown';
import { item } from '../../../blocks/kit/ui/dropdown.css';
import { muted } from '../../../blocks/kit/theme/text.css';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { paths } from '../../../engine/links/paths';
import { LANGUAGE_NAMES, languageOf, LANGUAGES, LOCALES, useLanguage, useText } from '../../../i18n';
import { audienceAtom, marketAtom, useAtomValue, useMarket, useMarkets } from '../../../services/client';
import type { Market } from '../../../services/contract/people/markets';
import * as css from './top-bar.css';
import { useSwitchLanguage } from '../../shared/language/use-switch-language';

/** An approved buyer's market is fixed, so they get no choice. */
export function MarketSwitch() {
  const t = useText();
  const markets = useMarkets();
  const current = useMarket();
  const setMarket = useSetAtom(marketAtom);
  const switchLanguage = useSwitchLanguage();
  const [, navigate] = useLocation();
  if (useAtomValue(audienceAtom) === 'approved' || markets.length === 0) return null;

  async function choose(market: Market) {
    const language = languageOf(market.marketCode);
    // The market and language change together, because otherwise every call would be made twice.
    if (language) await switchLanguage(language);
    setMarket(market);
    navigate(paths.home());
  }

  const label = (
    <>
      <Globe size={15} />
      <VisuallyHidden>{t('shell.market')} </VisuallyHidden>
      <span className={css.name}>{current.marketName}</span>{' '}
      <span className={css.currency}>{current.currency || current.currencyUnit}</span>
    </>
  );
  return (
    <Dropdown label={label} className={css.control}>
      {(close) =>
        markets.map((market) => (
          <button
            key={market.marketCode}
            type="button"
            className={item}
            aria-current={market.marketCode === current.marketCode}
            onClick={() => {
              close();
              void choose(market);
            }}
          >
            {market.marketName} <span className={muted}>{market.currency || market.currencyUnit}</span>
          </button>
        ))
      }
    </Dropdown>
  );
}

export function LanguageSwitch() {
  const t = useText();
  const current = useLanguage();
  const switchLanguage = useSwitchLanguage();

  const label = (
    <>
      <Languages size={15} />
      <VisuallyHidden>{t('shell.language')} </VisuallyHidden>
      {LANGUAGE_NAMES[current]}
    </>
  );
  return (
    <Dropdown label={label} className={css.control}>
      {(close) =>
        LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            lang={LOCALES[language]}
            className={item}
            aria-current={language === current}
            onClick={() => {
              close();
              void switchLanguage(language);
            }}
          >
            {LANGUAGE_NAMES[language]}
          </button>
        ))
      }
    </Dropdown>
  );
}
