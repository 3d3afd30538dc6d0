import { useState } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useIntl } from 'react-intl';
import { TextField } from '../../../blocks/kit/forms/field';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { readTypedNumber, writeTypedNumber } from '../../../i18n/typed-number';
import { request } from '../../../services/contract/endpoint';
import { inviteMember, updateMember, type Member } from '../../../services/contract/people/companies';
import type { CompanyRole } from '../../../services/contract/people/company-roles';
import { RoleChoices } from '../../shared/company/roles';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { useCompanyChange } from './use-company-change';

interface MemberDialogProps {
  /** Without a member, the dialog invites a new one. */
  member?: Member;
  currency: string;
  onClose: () => void;
}

interface Values {
  email: string;
  roles: CompanyRole[];
  limit: string;
}

export function MemberDialog({ currency, onClose, ...props }: MemberDialogProps) {
  const t = useText();
  const { locale } = useIntl();
  const toast = useToast();
  const rules = useFieldRules();
  const change = useCompanyChange();
  // The revision must stay the one that the form was filled from.
  const [member] = useState(props.member);
  const form = useForm<Values>({
    defaultValues: {
      email: '',
      roles: member?.roles ?? ['requester'],
      limit: writeTypedNumber(member?.orderLimit ?? 0, locale),
    },
  });
  const { errors } = form.formState;
  const { field: roles } = useController({
    control: form.control,
    name: 'roles',
    rules: { required: t('company.roles.missing') },
  });
  const isLimit = (typed: string) =>
    (readTypedNumber(typed, locale) ?? -1) >= 0 || t('company.limit.malformed');

  async function save({ email, limit, ...chosen }: Values) {
    const orderLimit = chosen.roles.includes('requester') ? readTypedNumber(limit, locale) : undefined;
    const appointment = { ...chosen, orderLimit };
    if (member) {
      await change(
        request(updateMember, { ...appointment, buyerUserId: member.buyerUserId, revision: member.revision }),
      );
    } else {
      await change(request(inviteMember, { ...appointment, email }));
      toast.success(t('company.invited', { email }));
    }
  }

  return (
    <SubmitDialog
      form={form}
      title={member ? t('company.member.edit', { name: member.name }) : t('company.invite')}
      submitLabel={t(member ? 'company.save' : 'company.invite.send')}
      onSubmit={save}
      onClose={onClose}
    >
      {!member && (
        <TextField
          {...form.register('email', rules.email)}
          required
          inputMode="email"
          autoComplete="off"
          label={t('signIn.email')}
          error={errors.email?.message}
        />
      )}
      <RoleChoices value={roles.value} error={errors.roles?.message} onChange={roles.onChange} />
      {roles.value.includes('requester') && (
        <TextField
          {...form.register('limit', { validate: isLimit })}
          required
          inputMode="decimal"
          autoComplete="off"
          label={t('company.limit', { currency })}
          hint={t('company.limit.hint')}
          error={errors.limit?.message}
        />
      )}
    </SubmitDialog>
  );
}
