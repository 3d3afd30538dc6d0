import { useForm } from 'react-hook-form';
import { PasswordField } from '../../../blocks/kit/forms/field';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { refusal, useErrorText, useSend } from '../../../services/client';
import { MAX_FIELD_LENGTH } from '../../../services/contract/people/account-rules';
import { updatePassword } from '../../../services/contract/people/accounts';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { NewPasswordField } from '../fields/account-fields';
import { SubmitForm } from '../../shared/forms/submit-form';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import * as css from './account.css';

/** In the protocol, `password` is the confirmation of `newPassword`. */
const BLANK = { oldPassword: '', newPassword: '', password: '' };

export default function PasswordScreen() {
  const t = useText();
  const rules = useFieldRules();
  const send = useSend();
  const toast = useToast();
  const errorText = useErrorText();
  const form = useForm({ mode: 'onTouched', defaultValues: BLANK });
  const { errors, touchedFields } = form.formState;

  const repeats = (repeat: string, { newPassword }: typeof BLANK) =>
    repeat === newPassword || t('signIn.reset.differs');

  async function change(values: typeof BLANK) {
    try {
      await send(request(updatePassword, values));
    } catch (error) {
      if (!refusal(error, Code.wrongOriginalPassword)) throw error;
      form.setError('oldPassword', { message: errorText(error) }, { shouldFocus: true });
      return;
    }
    toast.success(t('password.changed'));
    form.reset();
  }

  return (
    <UserCenterPage title={t('password.title')}>
      <div className={css.narrowForm}>
        <SubmitForm form={form} submitLabel={t('signIn.reset.submit')} onSubmit={change}>
          <PasswordField
            {...form.register('oldPassword', rules.currentPassword)}
            label={t('password.current')}
            autoComplete="current-password"
            maxLength={MAX_FIELD_LENGTH}
            required
            error={errors.oldPassword?.message}
          />
          <NewPasswordField
            {...form.register('newPassword', {
              ...rules.newPassword,
              deps: touchedFields.password ? 'password' : [],
            })}
            label={t('signIn.reset.password')}
            error={errors.newPassword?.message}
          />
          <NewPasswordField
            {...form.register('password', { validate: repeats })}
            label={t('signIn.reset.repeat')}
            hint=""
            error={errors.password?.message}
          />
        </SubmitForm>
      </div>
    </UserCenterPage>
  );
}
