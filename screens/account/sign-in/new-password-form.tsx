import { useForm } from 'react-hook-form';
import { PasswordField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';
import { useSend } from '../../../services/client';
import { MAX_FIELD_LENGTH } from '../../../services/contract/people/account-rules';
import { resetPassword } from '../../../services/contract/people/accounts';
import { request } from '../../../services/contract/endpoint';
import { CodeField, EmailField, NewPasswordField } from '../fields/account-fields';
import { SubmitForm } from '../../shared/forms/submit-form';
import { useFieldRules } from '../../shared/forms/use-field-rules';

const BLANK = { email: '', verificationCode: '', password: '', repeat: '' };

export interface Credentials {
  email: string;
  password: string;
}

interface NewPasswordFormProps {
  typedEmail: string;
  onSet: (credentials: Credentials) => void | Promise<void>;
}

/** Sets the password of whoever can read the code that is mailed to the address. */
export function NewPasswordForm({ typedEmail, onSet }: NewPasswordFormProps) {
  const t = useText();
  const rules = useFieldRules();
  const send = useSend();
  const form = useForm({ mode: 'onTouched', defaultValues: { ...BLANK, email: typedEmail } });
  const { errors, touchedFields } = form.formState;

  const recipient = async () =>
    (await form.trigger('email', { shouldFocus: true })) ? { email: form.getValues('email') } : undefined;
  const repeats = (repeat: string, { password }: typeof BLANK) =>
    repeat === password || t('signIn.reset.differs');

  async function reset({ email, verificationCode, password }: typeof BLANK) {
    await send(request(resetPassword, { email, verificationCode, password }));
    await onSet({ email, password });
  }

  return (
    <SubmitForm form={form} submitLabel={t('signIn.reset.submit')} onSubmit={reset}>
      <EmailField {...form.register('email', rules.email)} error={errors.email?.message} />
      <CodeField
        {...form.register('verificationCode', rules.code)}
        recipient={recipient}
        error={errors.verificationCode?.message}
      />
      <NewPasswordField
        {...form.register('password', { ...rules.newPassword, deps: touchedFields.repeat ? 'repeat' : [] })}
        label={t('signIn.reset.password')}
        error={errors.password?.message}
      />
      <PasswordField
        {...form.register('repeat', { validate: repeats })}
        label={t('signIn.reset.repeat')}
        autoComplete="new-password"
        maxLength={MAX_FIELD_LENGTH}
        required
        error={errors.repeat?.message}
      />
    </SubmitForm>
  );
}
