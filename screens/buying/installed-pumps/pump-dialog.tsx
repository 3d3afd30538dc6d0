import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { SelectField, TextField } from '../../../blocks/kit/forms/field';
import { fieldPair } from '../../../blocks/kit/forms/field.css';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi, useRefresh, useSend } from '../../../services/client';
import { getPumpModels } from '../../../services/contract/catalogue/fitment';
import { request } from '../../../services/contract/endpoint';
import { MAX_TAG_LENGTH } from '../../../services/contract/trade/allocations';
import * as api from '../../../services/contract/trade/installed-pumps';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { MaterialFields } from './material-fields';

function valuesOf(pump: api.InstalledPump | undefined): api.PumpValues {
  const { tag = '', site = '', serialNumber = '', productId = 0, fitted = [] } = pump ?? {};
  return { tag, site, serialNumber, productId, fittedSkuIds: fitted.map(({ skuId }) => skuId) };
}

/** Adds a pump, or edits the one given. */
export function PumpDialog(props: { pump?: api.InstalledPump | undefined; onClose: () => void }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const rules = useFieldRules();
  // The pump may reload behind the dialog, and the server must be told what this edit started from.
  const [pump] = useState(props.pump);
  const models = useApi(request(getPumpModels));
  const form = useForm<api.PumpValues>({ defaultValues: valuesOf(pump) });
  const [productId, skuIds] = useWatch({ control: form.control, name: ['productId', 'fittedSkuIds'] });
  const { errors } = form.formState;
  const others = (models.data ?? []).filter((model) => model.productId !== pump?.productId);
  const isOwnModel = productId === pump?.productId;

  const save = (values: api.PumpValues) =>
    send<unknown>(
      pump
        ? request(api.updateInstalledPump, { ...values, pumpId: pump.pumpId, seen: valuesOf(pump) })
        : request(api.addInstalledPump, values),
    ).finally(() => refresh(api.getInstalledPumps, api.getInstalledPump));

  function resetMaterials() {
    const isBack = form.getValues('productId') === pump?.productId;
    form.setValue('fittedSkuIds', isBack ? valuesOf(pump).fittedSkuIds : []);
  }

  const textField = (name: 'site' | 'serialNumber', label: string) => (
    <TextField
      label={label}
      autoComplete="off"
      error={errors[name]?.message}
      {...form.register(name, rules.optionalText(api.MAX_PUMP_TEXT_LENGTH))}
    />
  );

  return (
    <SubmitDialog
      form={form}
      size="lg"
      title={pump ? t('myPumps.edit', { tag: pump.tag }) : t('myPumps.add')}
      submitLabel={t('details.save')}
      onSubmit={save}
      onClose={props.onClose}
    >
      <div className={fieldPair}>
        <TextField
          required
          label={t('details.pumpTag')}
          autoComplete="off"
          error={errors.tag?.message}
          {...form.register('tag', rules.requiredText(t('myPumps.tag.missing'), MAX_TAG_LENGTH))}
        />
        <SelectField
          required
          label={t('myPumps.model')}
          error={errors.productId?.message}
          {...form.register('productId', {
            setValueAs: Number,
            validate: (id) => id > 0 || t('myPumps.model.missing'),
            onChange: resetMaterials,
          })}
        >
          <option value={pump?.productId ?? 0}>{pump?.productName ?? '—'}</option>
          {others.map((model) => (
            <option key={model.productId} value={model.productId}>
              {model.productName}
            </option>
          ))}
        </SelectField>
      </div>
      {Boolean(models.error) && <ErrorMessage compact error={models.error} onRetry={models.refresh} />}
      <div className={fieldPair}>
        {textField('site', t('myPumps.site'))}
        {textField('serialNumber', t('myPumps.serialNumber'))}
      </div>
      {productId > 0 && (
        <MaterialFields
          productId={productId}
          had={isOwnModel ? pump.fitted : []}
          skuIds={skuIds}
          onChange={(chosen) => form.setValue('fittedSkuIds', chosen)}
        />
      )}
    </SubmitDialog>
  );
}
