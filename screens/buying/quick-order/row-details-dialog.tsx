import { useForm } from 'react-hook-form';
import { useText } from '../../../i18n';
import { detailsOf, type LineDetails } from '../../../services/contract/trade/allocations';
import type { Entry } from '../../../services/contract/trade/quick-order';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { NeedByField, PumpTagField, ReferenceField, usePumpSuggestions } from '../lines/detail-fields';

interface RowDetailsDialogProps {
  entry: Entry;
  /** The row's need-by date as the server read it, or '' if it could not. */
  day: string;
  onCorrect: (entry: Entry) => void;
  onClose: () => void;
}

export default function RowDetailsDialog({ entry, day, onCorrect, onClose }: RowDetailsDialogProps) {
  const t = useText();
  const suggestions = usePumpSuggestions();
  const form = useForm<LineDetails>({ defaultValues: { ...detailsOf(entry), needBy: day } });
  const unread = entry.needBy && !day ? t('quick.inYourList', { description: entry.needBy }) : undefined;
  return (
    <SubmitDialog
      form={form}
      title={t('details.ofRow', { row: entry.row })}
      submitLabel={t('details.save')}
      onSubmit={async (details) => onCorrect({ ...entry, ...details })}
      onClose={onClose}
    >
      <PumpTagField form={form} name="pumpTag" list={suggestions.id} />
      <ReferenceField form={form} name="reference" />
      <NeedByField form={form} name="needBy" hint={unread} />
      {suggestions.element}
    </SubmitDialog>
  );
}
