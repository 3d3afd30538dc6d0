import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { refusal, useRefresh, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { checkPay, uploadReceipt, type BankTransfer } from '../../../services/contract/trade/payment';
import { PictureUpload } from '../../shared/uploads/picture-upload';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { stack } from '../../shared/layout/layout.css';
import type { PayTargetKey } from './outcomes';
import * as css from './payment.css';

export function ReceiptForm({ target, transfer }: { target: PayTargetKey; transfer: BankTransfer }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  // A chosen file hides a receipt that a colleague sends later, so the choice remembers which one it replaces.
  const [choice, setChoice] = useState<{ files: string[]; seen: string }>();
  const [uploading, setUploading] = useState(false);
  const { files, seen } = choice ?? { files: [transfer.receipt].filter(Boolean), seen: transfer.receipt };
  const [receipt] = files;
  const isSent = receipt === transfer.receipt;

  const { busy, onClick } = useAction(async () => {
    if (!receipt) return toast.warning(t('pay.receipt.missing'));
    try {
      await send(request(uploadReceipt, { ...target, receipt, seen })).finally(() => refresh(checkPay));
      setChoice(undefined);
    } catch (error) {
      if (refusal(error, Code.staleVersion)) setChoice(undefined);
      throw error;
    }
  });

  return (
    <Panel title={t('pay.receipt')}>
      <div className={stack}>
        {transfer.receiptRejection && !transfer.receipt && (
          <Callout tone="danger">{t('pay.receipt.rejected', { reason: transfer.receiptRejection })}</Callout>
        )}
        <p className={muted}>{t(isSent ? 'pay.receipt.sent' : 'pay.receipt.detail')}</p>
        <PictureUpload
          label={t('pay.receipt.file')}
          acceptPdf
          value={files}
          onChange={(chosen) => setChoice({ files: chosen, seen })}
          onBusyChange={setUploading}
        />
        {!isSent && (
          <Button className={css.action} busy={busy || uploading} onClick={onClick}>
            {t('pay.receipt.send')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
