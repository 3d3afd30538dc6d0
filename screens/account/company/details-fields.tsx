import { useFormState, type UseFormReturn } from 'react-hook-form';
import { TextField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';
import { LEGAL_LIMITS } from '../../../services/contract/people/legal-details';
import { useFieldRules } from '../../shared/forms/use-field-rules';

export type Details = Record<'name' | 'legalAddress' | 'taxId', string>;

export function DetailsFields({ form: { register, control } }: { form: UseFormReturn<Details> }) {
  const t = useText();
  const { requiredText, optionalText } = useFieldRules();
  const { errors } = useFormState({ control });
  return (
    <>
      <TextField
        {...register('name', requiredText(t('company.name.missing'), LEGAL_LIMITS.legalName))}
        required
        label={t('company.name')}
        hint={t('company.name.hint')}
        error={errors.name?.message}
      />
      <TextField
        {...register('legalAddress', optionalText(LEGAL_LIMITS.legalAddress))}
        label={t('profile.legalAddress')}
        error={errors.legalAddress?.message}
      />
      <TextField
        {...register('taxId', optionalText(LEGAL_LIMITS.taxId))}
        label={t('profile.taxId')}
        error={errors.taxId?.message}
      />
    </>
  );
}
