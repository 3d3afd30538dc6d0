import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useSend } from '../../../services/client';
import { request, type Endpoint } from '../../../services/contract/endpoint';
import type { RecordQuery, StaffRecord } from '../../../services/contract/staff/editable';
import type { Columns } from '../../shared/lists/table';
import { FormDialog } from '../form/form-dialog';
import type { Slot } from '../form/slot';
import { useNames } from '../form/use-names';
import { useReload } from '../form/use-reload';
import { PagedTable } from '../list/paged-table';
import { Toolbar } from '../list/toolbar';

interface RecordEditorProps<Params, Row> {
  list: Endpoint<RecordQuery, { total: number; list: Row[] }>;
  save: Endpoint<Params, unknown, 'staff'>;
  remove?: Endpoint<{ id: number; revision?: string | undefined }>;
  /** The initial values of a new record. Without them, there is no "New" button. */
  blank?: NoInfer<Row>;
  /** A button for records that are created with a form of their own. */
  adder?: ReactNode;
  nameOf: (row: Row) => Record<string, string>;
  columns: Columns<Row>;
  /** The key of the message that explains what these records are for. */
  about: string;
  /** Draws the form's fields. */
  children: (form: Slot<Row>) => ReactNode;
}

export const NEW_RECORD: StaffRecord = { id: 0, revision: '' };

/** Draws a whole section for one kind of record, with search, list, create, edit and delete. */
export function RecordEditor<Params extends object, Row extends Params & StaffRecord>(
  props: RecordEditorProps<Params, Row>,
) {
  const { list, remove, blank } = props;
  const t = useText();
  const send = useSend();
  const reload = useReload();
  const { read } = useNames();
  const [editing, setEditing] = useState<Row>();
  const [deleting, setDeleting] = useState<Row>();
  const named = (row: Row) => ({ name: read(props.nameOf(row)) });

  return (
    <>
      <p className={muted}>{t(props.about)}</p>
      <Toolbar searchLabel={t('staff.search.byName')}>
        {blank && (
          <Button icon={Plus} onClick={() => setEditing(blank)}>
            {t('staff.record.new')}
          </Button>
        )}
        {props.adder}
      </Toolbar>
      <PagedTable
        load={(params) => request(list, params)}
        keyOf={(row) => row.id}
        columns={props.columns}
        empty="staff.record.none"
        actions={(row) => (
          <span>
            <IconButton
              icon={Pencil}
              size="sm"
              label={t('staff.record.edit', named(row))}
              onClick={() => setEditing(row)}
            />
            {remove && (
              <IconButton
                icon={Trash2}
                size="sm"
                label={t('staff.record.delete', named(row))}
                onClick={() => setDeleting(row)}
              />
            )}
          </span>
        )}
      />
      {editing && (
        <FormDialog
          size="lg"
          title={editing.id ? t('staff.record.edit', named(editing)) : t('staff.record.new')}
          submitLabel={t('staff.save')}
          endpoint={props.save}
          initial={editing}
          latest={
            editing.id ? async () => (await send(request(list, { id: editing.id }))).list[0] : undefined
          }
          onClose={() => setEditing(undefined)}
        >
          {props.children}
        </FormDialog>
      )}
      {deleting && remove && (
        <ConfirmDialog
          danger
          title={t('staff.record.delete', named(deleting))}
          confirmLabel={t('staff.delete')}
          onConfirm={() =>
            send(request(remove, { id: deleting.id, revision: deleting.revision })).finally(reload)
          }
          onClose={() => setDeleting(undefined)}
        >
          {t('staff.record.deleteDetail')}
        </ConfirmDialog>
      )}
    </>
  );
}
