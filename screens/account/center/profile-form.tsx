import { useState } from 'react';
import { useController, useForm } from 'react-hook-form';
import { Callout } from '../../../blocks/kit/ui/callout';
import { SelectField, TextField } from '../../../blocks/kit/forms/field';
import { fieldPair } from '../../../blocks/kit/forms/field.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useCapability, useEnvironment, useRefresh, useSend } from '../../../services/client';
import { MAX_FIELD_LENGTH } from '../../../services/contract/people/account-rules';
import { Sex, updateUser } from '../../../services/contract/people/accounts';
import { getUser, type User } from '../../../services/contract/people/user';
import { Feature } from '../../../services/contract/site/capabilities';
import { AuditStatus } from '../../../services/contract/states';
import { request } from '../../../services/contract/endpoint';
import { LEGAL_LIMITS } from '../../../services/contract/people/legal-details';
import { useMembership } from '../../shared/company/use-membership';
import { SubmitForm } from '../../shared/forms/submit-form';
import { threeWayMerge } from '../../shared/forms/three-way-merge';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { PictureUpload } from '../../shared/uploads/picture-upload';

const REQUIRED_FIELDS = [
  { name: 'name', label: 'signIn.name', missing: 'signIn.name.missing' },
  { name: 'workUnit', label: 'signIn.workUnit', missing: 'signIn.workUnit.missing' },
  { name: 'position', label: 'signIn.position', missing: 'signIn.position.missing' },
  { name: 'mineLocation', label: 'signIn.mineLocation', missing: 'signIn.mineLocation.missing' },
] as const;

const valuesOf = ({
  name,
  workUnit,
  position,
  mineLocation,
  birthday,
  headImage,
  sex,
  legalName,
  legalAddress,
  taxId,
}: User) => ({
  name,
  workUnit,
  position,
  mineLocation,
  birthday,
  headImage,
  legalName,
  legalAddress,
  taxId,
  sex: Object.values(Sex).find((known) => known === sex) ?? ('' as const),
});

export function ProfileForm({ user }: { user: User }) {
  const t = useText();
  const rules = useFieldRules();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const { clock } = useEnvironment();
  const [uploading, setUploading] = useState(false);
  const [base, setBase] = useState(() => valuesOf(user));
  const form = useForm({ mode: 'onTouched', defaultValues: base });
  const hasProforma = useCapability(Feature.proforma);
  // A member's documents name the company, whose details its administrators keep.
  const isMember = useMembership() !== undefined;
  const { field: avatar } = useController({ control: form.control, name: 'headImage' });

  const legalField = (name: keyof typeof LEGAL_LIMITS) => ({
    ...form.register(name),
    maxLength: LEGAL_LIMITS[name],
  });

  const isPast = (day: string) => !(Date.parse(day) > clock.now()) || t('profile.birthday.future');

  async function save(typed: typeof base) {
    // The fields that were left alone may have been changed in another tab.
    const latest = await send(request(getUser)).catch(() => user);
    const { values } = threeWayMerge(base, typed, valuesOf(latest));
    await send(request(updateUser, values));
    setBase(values);
    form.reset(threeWayMerge(typed, form.getValues(), values).values);
    toast.success(t('profile.saved'));
    await refresh(getUser);
  }

  return (
    <SubmitForm form={form} submitLabel={t('profile.save')} busy={uploading} onSubmit={save}>
      {user.auditStatus === AuditStatus.rejected && <Callout>{t('profile.audit.again')}</Callout>}
      <PictureUpload
        label={t('profile.avatar')}
        value={avatar.value ? [avatar.value] : []}
        onChange={([url = '']) => avatar.onChange(url)}
        onBusyChange={setUploading}
      />
      <div className={fieldPair}>
        {REQUIRED_FIELDS.map(({ name, label, missing }) => (
          <TextField
            key={name}
            {...form.register(name, rules.requiredText(t(missing)))}
            label={t(label)}
            error={form.formState.errors[name]?.message}
            maxLength={MAX_FIELD_LENGTH}
            required
          />
        ))}
        <SelectField {...form.register('sex')} label={t('profile.sex')}>
          <option value="">{t('profile.sex.none')}</option>
          <option value={Sex.male}>{t('profile.sex.male')}</option>
          <option value={Sex.female}>{t('profile.sex.female')}</option>
        </SelectField>
        <TextField
          {...form.register('birthday', { validate: isPast })}
          error={form.formState.errors.birthday?.message}
          label={t('profile.birthday')}
          type="date"
          max="9999-12-31"
        />
      </div>
      {hasProforma && !isMember && (
        <>
          <div className={fieldPair}>
            <TextField
              {...legalField('legalName')}
              label={t('profile.legalName')}
              hint={t('profile.legalHint')}
            />
            <TextField {...legalField('taxId')} label={t('profile.taxId')} />
          </div>
          <TextField {...legalField('legalAddress')} label={t('profile.legalAddress')} />
        </>
      )}
    </SubmitForm>
  );
}
