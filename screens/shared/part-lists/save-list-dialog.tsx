import { useForm, useWatch } from 'react-hook-form';
import { SelectField, TextField } from '../../../blocks/kit/forms/field';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { refusal, useApi, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import {
  addListRows,
  createPartList,
  getPartLists,
  MAX_LIST_NAME_LENGTH,
} from '../../../services/contract/trade/part-lists';
import type { Entry } from '../../../services/contract/trade/quick-order';
import { SubmitDialog } from '../forms/submit-dialog';
import { useFieldRules } from '../forms/use-field-rules';

interface Values {
  /** Empty for a new list. */
  listId: string;
  name: string;
}

/** Saves rows as a new list, or adds them to the end of one. No list is ever replaced. */
export default function SaveListDialog({ rows, onClose }: { rows: Entry[]; onClose: () => void }) {
  const t = useText();
  const send = useSend();
  const toast = useToast();
  const rules = useFieldRules();
  const { data: lists = [], refresh } = useApi(request(getPartLists));
  const form = useForm<Values>({ defaultValues: { listId: '', name: '' } });
  const chosenId = useWatch({ control: form.control, name: 'listId' });
  const chosen = lists.find(({ listId }) => String(listId) === chosenId);

  async function save({ name }: Values) {
    try {
      if (chosen) await send(request(addListRows, { listId: chosen.listId, version: chosen.version, rows }));
      else await send(request(createPartList, { name, rows }));
    } catch (error) {
      // After a lost reply the old version is kept, so that trying again cannot add the rows twice.
      if (refusal(error, Code.staleVersion)) refresh();
      throw error;
    }
    refresh();
    toast.success(t('partLists.saved', { name: chosen?.name ?? name }));
  }

  return (
    <SubmitDialog
      form={form}
      title={t('partLists.saveRows', { count: rows.length })}
      submitLabel={t('details.save')}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        required={!chosen}
        disabled={chosen !== undefined}
        label={t('partLists.newName')}
        autoComplete="off"
        error={chosen ? undefined : form.formState.errors.name?.message}
        {...form.register('name', {
          ...rules.optionalText(MAX_LIST_NAME_LENGTH),
          validate: (name, { listId }) => Boolean(name || listId) || t('partLists.name.missing'),
        })}
      />
      {lists.length > 0 && (
        <SelectField label={t('partLists.orAddTo')} {...form.register('listId')}>
          <option value="">—</option>
          {lists.map(({ listId, name, rowCount }) => (
            <option key={listId} value={listId}>
              {`${name} · ${t('partLists.rows', { count: rowCount })}`}
            </option>
          ))}
        </SelectField>
      )}
    </SubmitDialog>
  );
}
