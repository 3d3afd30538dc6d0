import { useSetAtom } from 'jotai';
import { useController, type Control, type FieldPathByValue, type FieldValues } from 'react-hook-form';
import { Callout } from '../../../blocks/kit/ui/callout';
import { TextField } from '../../../blocks/kit/forms/field';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { LANGUAGE_NAMES, useLanguage, useText } from '../../../i18n';
import { CHINESE_MARKET, readPhone } from '../../../i18n/phones';
import { audienceAtom, marketAtom, useAtomValue, useMarket, useMarkets } from '../../../services/client';
import { languageInMarket } from '../../../services/client/market-rules';
import type { Market } from '../../../services/contract/people/markets';
import { countryOfMarket } from './countries';
import { useSwitchLanguage } from '../language/use-switch-language';
import * as css from './phone-field.css';

const INTERNATIONAL_MARKET = 'en';

/** Suggests switching to the market of the number's country, or to the international market if there is none. */
function OtherMarketHint({ country }: { country: string | undefined }) {
  const t = useText();
  const language = useLanguage();
  const setMarket = useSetAtom(marketAtom);
  const switchLanguage = useSwitchLanguage();
  const others = useMarkets().filter(({ marketCode }) => marketCode !== CHINESE_MARKET);
  const offered =
    others.find(({ marketCode }) => countryOfMarket(marketCode) === country) ??
    others.find(({ marketCode }) => marketCode === INTERNATIONAL_MARKET) ??
    others[0];
  // An approved buyer's market is fixed.
  if (useAtomValue(audienceAtom) === 'approved' || !offered) return null;

  const nextLanguage = languageInMarket(offered.marketCode, language);
  async function switchTo(market: Market) {
    await switchLanguage(nextLanguage);
    setMarket(market);
  }

  return (
    <Callout role="status" className={css.wholeRow}>
      {t('signIn.phone.otherMarket')}{' '}
      <button type="button" className={textLink} onClick={() => void switchTo(offered)}>
        {t('signIn.phone.switchMarket', { market: offered.marketName })}
        {/* Someone who cannot read this page can still read the name of their own language. */}
        {nextLanguage !== language && ` · ${LANGUAGE_NAMES[nextLanguage]}`}
      </button>
    </Callout>
  );
}

interface PhoneFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
}

/**
 * Keeps the number as typed, so pass its value through `storedPhone` before sending it. The input has no
 * `maxLength`, which would cut a pasted number.
 */
export function PhoneField<Values extends FieldValues>({ control, name, label }: PhoneFieldProps<Values>) {
  const t = useText();
  const { marketCode } = useMarket();
  const isChinese = marketCode === CHINESE_MARKET;

  function problemText(typed: string): string | undefined {
    if (!typed.trim()) return t('signIn.phone.missing');
    const { problem } = readPhone(typed, marketCode);
    if (problem === 'extension') return t('signIn.phone.extension');
    return problem && t('signIn.phone.malformed', { market: marketCode });
  }

  const { field, fieldState } = useController({
    control,
    name,
    rules: { validate: (typed) => problemText(typed) ?? true },
  });
  // The error is recomputed on each render, because a valid number in one market may be invalid in another.
  const error = fieldState.invalid ? problemText(field.value) : undefined;
  const reading = readPhone(field.value, marketCode);
  // A number that begins with 1 is most likely a mistyped Chinese number.
  const mayBeForeign = isChinese && error && /^\s*[^1\s]/.test(field.value);

  return (
    <>
      <TextField
        label={label}
        hint={isChinese ? undefined : t('signIn.phone.international')}
        type="tel"
        autoComplete={isChinese ? 'tel-national' : 'tel'}
        required
        error={error}
        {...field}
      />
      {mayBeForeign && <OtherMarketHint country={reading.problem && reading.country} />}
    </>
  );
}
