import { MessageSquareText, ShoppingCart } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { Dialog, DialogActions } from '../../../blocks/kit/forms/dialog';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useCapability, useRefresh, useSend } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { getCart } from '../../../services/contract/trade/cart';
import { request } from '../../../services/contract/endpoint';
import { MAX_ENQUIRY_TEXT, nameOfLine, sendEnquiry } from '../../../services/contract/trade/enquiries';
import { isForEnquiry, isOrderable, type Verdict } from '../../../services/contract/trade/quick-order';
import { RequestQuotationLink } from '../../shared/quotations/request-link';
import { savedName, SaveListButton } from '../../shared/part-lists/save-list-button';
import type { Notify } from './result-notice';
import * as css from './quick-order.css';
import { useAddRows } from './use-add-rows';
import type { List } from './use-list';

interface ActionProps {
  list: List;
  notify: Notify;
}

function EnquiryButton({ asked, list, notify }: ActionProps & { asked: Verdict[] }) {
  const t = useText();
  const send = useSend();
  const linksToEnquiries = useCapability(Feature.ownEnquiries);
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState('');
  const enquire = useAction(async () => {
    const { taken } = await send(request(sendEnquiry, { rows: list.entries, note }));
    list.remove(taken);
    notify({ tone: 'success', text: t('quick.enquiry.sent', { count: taken.length }), linksToEnquiries });
  });
  return (
    <>
      <Button variant="secondary" icon={MessageSquareText} onClick={() => setOpen(true)}>
        {t('quick.enquire', { count: asked.length })}
      </Button>
      {open && (
        <Dialog title={t('quick.enquiry')} onClose={() => setOpen(false)}>
          <p className={css.asked}>{asked.map((row) => `${nameOfLine(row)} × ${row.number}`).join(', ')}</p>
          <TextAreaField
            label={t('quick.enquiry.note')}
            hint={t('quick.enquiry.hint')}
            maxLength={MAX_ENQUIRY_TEXT}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          <DialogActions>
            <Button variant="secondary" onClick={() => setOpen(false)}>
              {t('kit.cancel')}
            </Button>
            <Button {...enquire}>{t('quick.enquiry.send')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

/** Rows leave the list once they are added to the cart or sent as an enquiry, so the list shows what is left to do. */
export function ListActions({ list, notify }: ActionProps) {
  const t = useText();
  const addRows = useAddRows();
  const toast = useToast();
  const refresh = useRefresh();
  const [clearing, setClearing] = useState(false);
  const verdicts = list.rows.flatMap(({ verdict }) => verdict ?? []);
  const asked = verdicts.filter(isForEnquiry);

  const addToCart = useAction(async () => {
    const taken = await addRows(list.entries);
    if (taken.length === 0) return toast.warning(t('quick.noneReady'));
    list.remove(taken);
    notify({ tone: 'success', text: t('quick.added', { count: taken.length }), linksToCart: true });
    await refresh(getCart);
  });

  // A row that was found is saved with its sku and name, and any other as it was written.
  const rowsToSave = () =>
    list.rows.map(({ entry, verdict }) =>
      verdict?.skuId
        ? {
            ...entry,
            chosenSkuId: verdict.skuId,
            description: entry.description || savedName(verdict.productName),
          }
        : entry,
    );

  function clear() {
    list.remove(list.entries.map(({ row }) => row));
    notify(undefined);
  }

  return (
    <div className={css.actions}>
      <Button variant="ghost" onClick={() => setClearing(true)}>
        {t('quick.clear')}
      </Button>
      <SaveListButton variant="secondary" rows={rowsToSave} />
      {asked.length > 0 && <EnquiryButton asked={asked} list={list} notify={notify} />}
      <RequestQuotationLink source={{ from: 'quickOrder' }} />
      <Button icon={ShoppingCart} {...addToCart}>
        {t('quick.toCart', { count: verdicts.filter(isOrderable).length })}
      </Button>
      {clearing && (
        <ConfirmDialog
          danger
          title={t('quick.clear.confirm')}
          confirmLabel={t('quick.clear')}
          onConfirm={clear}
          onClose={() => setClearing(false)}
        />
      )}
    </div>
  );
}
