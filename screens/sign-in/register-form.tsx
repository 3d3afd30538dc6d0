import { useForm } from 'react-hook-form';
import { SelectField, TextField } from '../../blocks/kit/field';
import { fieldPair } from '../../blocks/kit/field.css';
import { useText } from '../../i18n';
import { useApi } from '../../services/client';
import { MAX_FIELD_LENGTH, tidyPhone } from '../../services/contract/account-rules';
import { getCustomerPriceList, LoginType } from '../../services/contract/accounts';
import { DictionaryName, getSelect } from '../../services/contract/content';
import { request } from '../../services/contract/endpoint';
import { CodeField, EmailField, ListedField, NewPasswordField, PhoneField } from './account-fields';
import { AccountForm } from './account-form';
import { AgreementField } from './agreement-field';
import { useFieldRules } from './use-field-rules';
import { useSignIn } from './use-sign-in';

const BLANK = {
  email: '',
  verificationCode: '',
  password: '',
  name: '',
  phone: '',
  workUnit: '',
  position: '',
  mineLocation: '',
  groupName: '',
  haveRead: false,
};

const useChoices = (dictName: string) =>
  useApi(request(getSelect, { dictName })).data?.map((entry) => entry.dictName) ?? [];

export function RegisterForm() {
  const t = useText();
  const rules = useFieldRules();
  const signIn = useSignIn();
  const positions = useChoices(DictionaryName.position);
  const locations = useChoices(DictionaryName.mineLocation);
  const { data: groups = [] } = useApi(request(getCustomerPriceList));
  const form = useForm({ mode: 'onTouched', defaultValues: BLANK });
  const { errors } = form.formState;

  const bind = (name: keyof typeof BLANK, rule: object) => ({
    ...form.register(name, rule),
    error: errors[name]?.message,
  });
  const recipient = async () =>
    (await form.trigger('email', { shouldFocus: true })) ? form.getValues('email') : undefined;
  const submit = ({ haveRead: _haveRead, ...details }: typeof BLANK) =>
    signIn({ ...details, type: LoginType.register, phone: tidyPhone(details.phone) });

  return (
    <AccountForm form={form} submitLabel={t('signIn.register.submit')} onSubmit={submit}>
      <EmailField {...bind('email', rules.email)} />
      <CodeField {...bind('verificationCode', rules.code)} recipient={recipient} />
      <NewPasswordField {...bind('password', rules.password)} label={t('signIn.password')} />
      <div className={fieldPair}>
        <TextField
          {...bind('name', rules.filled(t('signIn.name.missing')))}
          label={t('signIn.name')}
          autoComplete="name"
          maxLength={MAX_FIELD_LENGTH}
          required
        />
        <PhoneField {...bind('phone', rules.phone)} label={t('signIn.phone')} />
        <TextField
          {...bind('workUnit', rules.filled(t('signIn.workUnit.missing')))}
          label={t('signIn.workUnit')}
          autoComplete="organization"
          maxLength={MAX_FIELD_LENGTH}
          required
        />
        <ListedField
          {...bind('position', rules.filled(t('signIn.position.missing')))}
          label={t('signIn.position')}
          choices={positions}
        />
        <ListedField
          {...bind('mineLocation', rules.filled(t('signIn.mineLocation.missing')))}
          label={t('signIn.mineLocation')}
          choices={locations}
        />
        {groups.length > 0 && (
          <SelectField {...form.register('groupName')} label={t('signIn.group')}>
            <option value="">{t('signIn.group.none')}</option>
            {groups.map(({ id, groupName }) => (
              <option key={id}>{groupName}</option>
            ))}
          </SelectField>
        )}
      </div>
      <AgreementField
        {...bind('haveRead', {
          required: t('signIn.agreement.missing'),
          onChange: () => form.trigger('haveRead'),
        })}
      />
    </AccountForm>
  );
}
