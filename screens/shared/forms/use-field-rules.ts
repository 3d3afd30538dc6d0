import { useText } from '../../../i18n';
import { MAX_FIELD_LENGTH, PASSWORD_PATTERN } from '../../../services/contract/people/account-rules';
import { canonicalEmail, tidyEmail } from '../../../services/contract/people/email-address';

const trimmed = (value: string) => value.trim();

/** Returns the validation rules for forms, as options for `register`. */
export function useFieldRules() {
  const t = useText();
  const tooLong = (value: number) => ({ value, message: t('signIn.tooLong', { max: value }) });
  const optionalText = (maxLength: number) => ({ setValueAs: trimmed, maxLength: tooLong(maxLength) });
  const requiredText = (message: string, maxLength = MAX_FIELD_LENGTH) => ({
    ...optionalText(maxLength),
    required: message,
  });

  return {
    optionalText,
    requiredText,
    email: {
      ...requiredText(t('signIn.email.missing')),
      setValueAs: tidyEmail,
      validate: (email: string) => canonicalEmail(email) !== undefined || t('signIn.email.malformed'),
    },
    /** Only a new password must meet the rules. The server decides whether the current one is right. */
    currentPassword: { required: t('signIn.password.missing') },
    newPassword: {
      required: t('signIn.password.missing'),
      pattern: { value: PASSWORD_PATTERN, message: t('signIn.password.weak') },
    },
    code: requiredText(t('signIn.code.missing')),
  };
}
