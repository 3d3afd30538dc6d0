import { atom, useSetAtom } from 'jotai';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { fieldStack } from '../../../../blocks/kit/forms/field.css';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useToast } from '../../../../blocks/kit/ui/toast';
import { useText } from '../../../../i18n';
import { useErrorText, useSend } from '../../../../services/client';
import { request, type ReplyOf } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/quotations';
import { QuotationTotals } from '../../../buying/quotations/offer';
import { bullets } from '../../../buying/quotations/quotations.css';
import { actionRow } from '../../../shared/layout/rows.css';
import { DiscardDialog } from '../../form/discard-dialog';
import { useForm } from '../../form/use-form';
import { EditorLine } from './editor-line';
import { PartSearch } from './editor-parts';
import { EditorTerms } from './editor-terms';
import * as css from './quotations.css';
import { usePreview } from './use-preview';

export type OpenedDraft = Omit<ReplyOf<typeof api.getQuotationDraft>, 'draft'> & {
  draft: api.QuotationDraft;
  /** What was typed since. */
  edited?: api.QuotationDraft;
};

/** The editors that are open, by quotation id. They are kept here, so that a look at another page loses no work. */
export const openDraftsAtom = atom<Partial<Record<number, OpenedDraft>>>({});

interface EditorProps {
  quotation: api.StaffQuotation;
  opened: OpenedDraft;
  onClose: () => void;
}

/** Edits the next revision. If a colleague saved or sent first, their changes are merged in to be looked over. */
export function QuotationEditor({ quotation, opened, onClose }: EditorProps) {
  const t = useText();
  const send = useSend();
  const toast = useToast();
  const errorText = useErrorText();
  const { quotationId } = quotation;
  const { shops, addresses } = opened;
  const { slot, failure, submit, busy, edited } = useForm<api.QuotationDraft, api.QuotationDraft>({
    endpoint: api.sendQuotation,
    initial: opened.draft,
    resumed: opened.edited,
    latest: async () => (await send(request(api.getQuotationDraft, { quotationId }))).draft,
  });
  const draft = slot.value;
  const { preview, error, isCurrent } = usePreview(draft);
  const [leaving, setLeaving] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const setOpenDrafts = useSetAtom(openDraftsAtom);
  const revision = quotation.revision + 1;

  useEffect(() => {
    setOpenDrafts((all) => {
      const own = all[quotationId];
      return own ? { ...all, [quotationId]: { ...own, edited: draft } } : all;
    });
  }, [draft, quotationId, setOpenDrafts]);

  useEffect(() => {
    if (failure) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [failure]);

  async function finish(endpoint: typeof api.sendQuotation, done: string) {
    if (!(await submit(endpoint))) return;
    toast.success(done);
    onClose();
  }

  const lines = slot.at('lines');
  const add = (line: Omit<api.DraftLine, 'id'>) =>
    lines.update((all) => [...all, { ...line, id: Math.max(0, ...all.map(({ id }) => id)) + 1 }]);
  const remove = (removedId: number) => lines.update((all) => all.filter(({ id }) => id !== removedId));
  const addCustom = () =>
    add({ ...api.BLANK_CUSTOM_LINE, shopId: draft.lines.at(-1)?.shopId ?? shops[0]?.id ?? 0 });
  const factsBySku = new Map(preview?.parts.map((facts) => [facts.skuId, facts]));
  const problems = error ? [errorText(error)] : (preview?.problems ?? []);

  return (
    <Panel title={t('staff.quotes.editing', { revision })}>
      <div ref={element} className={fieldStack}>
        {lines.error && <Callout tone="warning">{lines.error}</Callout>}
        {lines.items().map((line) => (
          <EditorLine
            key={line.value.id}
            slot={line}
            facts={factsBySku.get(line.value.skuId)}
            shops={shops}
            currency={quotation}
            onRemove={remove}
          />
        ))}
        <PartSearch draft={draft} onAdd={add} />
        <div>
          <Button size="sm" variant="soft" icon={Plus} onClick={addCustom}>
            {t('staff.quotes.addCustom')}
          </Button>
        </div>
        <EditorTerms
          slot={slot}
          addresses={addresses}
          shops={shops}
          tariffs={preview?.tariffs ?? []}
          currency={quotation}
        />
        <div aria-busy={!isCurrent} className={css.figures}>
          {preview && <QuotationTotals of={preview} currency={quotation} />}
        </div>
        {problems.length > 0 && (
          <Callout tone="warning">
            <strong>{t('staff.quotes.beforeSending')}</strong>
            <ul className={bullets}>
              {problems.map((problem, index) => (
                <li key={index}>{problem}</li>
              ))}
            </ul>
          </Callout>
        )}
        {failure && (
          <Callout tone={failure.merged ? 'warning' : 'danger'} role="alert">
            {failure.message} {failure.merged && t('staff.form.merged')}
          </Callout>
        )}
        <div className={actionRow}>
          <Button variant="ghost" onClick={() => (edited ? setLeaving(true) : onClose())}>
            {t('kit.cancel')}
          </Button>
          <Button
            variant="secondary"
            busy={busy}
            onClick={() => void finish(api.saveQuotationDraft, t('staff.form.saved'))}
          >
            {t('staff.quotes.saveDraft')}
          </Button>
          <Button
            busy={busy}
            onClick={() => void finish(api.sendQuotation, t('quotes.event.send', { revision }))}
          >
            {t('staff.quotes.send', { revision })}
          </Button>
        </div>
      </div>
      {leaving && <DiscardDialog onConfirm={onClose} onClose={() => setLeaving(false)} />}
    </Panel>
  );
}
