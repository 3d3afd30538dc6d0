import { useText } from '../../i18n';
import { useMarket } from '../../services/client';
import {
  EMAIL_PATTERN,
  isPhone,
  MAX_FIELD_LENGTH,
  PASSWORD_PATTERN,
  phoneRule,
} from '../../services/contract/account-rules';

const trimmed = (value: string) => value.trim();

/** The account forms' checks, as options for `register`. */
export function useFieldRules() {
  const t = useText();
  const { marketCode } = useMarket();
  const tooLong = (value: number) => ({ value, message: t('signIn.tooLong', { max: value }) });
  const filled = (message: string, maxLength = MAX_FIELD_LENGTH) => ({
    setValueAs: trimmed,
    required: message,
    maxLength: tooLong(maxLength),
  });

  return {
    filled,
    email: {
      ...filled(t('signIn.email.missing')),
      pattern: { value: EMAIL_PATTERN, message: t('signIn.email.malformed') },
    },
    password: {
      required: t('signIn.password.missing'),
      pattern: { value: PASSWORD_PATTERN, message: t('signIn.password.weak') },
    },
    code: filled(t('signIn.code.missing')),
    phone: {
      ...filled(t('signIn.phone.missing')),
      maxLength: tooLong(phoneRule(marketCode).maxLength),
      validate: (phone: string) => isPhone(phone, marketCode) || t('signIn.phone.malformed'),
    },
  };
}
