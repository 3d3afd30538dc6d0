import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { TextField } from '../../../blocks/kit/forms/field';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useRefresh, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  deletePartList,
  getPartList,
  MAX_LIST_NAME_LENGTH,
  renamePartList,
  type PartList,
} from '../../../services/contract/trade/part-lists';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { row } from '../../shared/layout/rows.css';
import { LIST_ROUTES } from '../../shared/paths/pump-paths';

function RenameDialog({
  list: { listId, name: seenName },
  onClose,
}: {
  list: PartList;
  onClose: () => void;
}) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const rules = useFieldRules();
  const form = useForm({ defaultValues: { name: seenName } });
  return (
    <SubmitDialog
      form={form}
      title={t('partLists.rename')}
      submitLabel={t('details.save')}
      onSubmit={({ name }) =>
        send(request(renamePartList, { listId, name, seenName })).finally(() => refresh(getPartList))
      }
      onClose={onClose}
    >
      <TextField
        required
        label={t('partLists.name')}
        autoComplete="off"
        error={form.formState.errors.name?.message}
        {...form.register('name', rules.requiredText(t('partLists.name.missing'), MAX_LIST_NAME_LENGTH))}
      />
    </SubmitDialog>
  );
}

export function ListTools({ list }: { list: PartList }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const [, navigate] = useLocation();
  const [renaming, setRenaming] = useState(false);

  async function deleteList() {
    await send(request(deletePartList, { listId: list.listId, version: list.version })).catch(
      async (error: unknown) => {
        await refresh(getPartList);
        throw error;
      },
    );
    navigate(LIST_ROUTES.all, { replace: true });
  }

  return (
    <div className={row}>
      <Button size="sm" variant="secondary" icon={Pencil} onClick={() => setRenaming(true)}>
        {t('partLists.rename')}
      </Button>
      <ConfirmButton
        danger
        size="sm"
        icon={Trash2}
        label={t('partLists.delete')}
        question={t('partLists.delete.confirm', { name: list.name })}
        onConfirm={deleteList}
      >
        {t('partLists.rows', { count: list.rows.length })}
      </ConfirmButton>
      {renaming && <RenameDialog list={list} onClose={() => setRenaming(false)} />}
    </div>
  );
}
