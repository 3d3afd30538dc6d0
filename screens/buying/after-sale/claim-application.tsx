import { useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { ChoiceGroup, Radio } from '../../../blocks/kit/forms/choice';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { isRefusal, refusal, useApi, useErrorText, useRefresh, useSend } from '../../../services/client';
import { claimableLines } from '../../../services/client/other-server/claims';
import { useRefundAmount } from '../../../services/client/other-server/refund-amount';
import { Code } from '../../../services/contract/codes';
import {
  getAfterSales,
  getReasons,
  MAX_AFTER_SALE_NOTE_LENGTH,
  MAX_AFTER_SALE_PICTURES,
  submitAfterSale,
} from '../../../services/contract/trade/after-sale';
import { request } from '../../../services/contract/endpoint';
import { getOrder, getOrders, type OrderDetail } from '../../../services/contract/trade/orders';
import { getFulfilment } from '../../../services/contract/trade/shipments';
import { SubmitForm } from '../../shared/forms/submit-form';
import { SelectOrTextField } from '../../shared/forms/select-or-text-field';
import { usePictures } from '../../shared/uploads/use-pictures';
import { afterSalePaths } from '../../shared/paths/buying-paths';
import * as css from './after-sale.css';
import { ClaimedLines, type ClaimedUnits } from './claimed-lines';
import { useClaimCase } from './claim-cases';
import { RefundAmounts } from './refund-amounts';

const BLANK = { returnReason: '', explain: '' };

export function ClaimApplication({ order }: { order: OrderDetail }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const errorText = useErrorText();
  const wasUnanswered = useRef(false);
  const [, navigate] = useLocation();
  const { data: reasons = [] } = useApi(request(getReasons), { keepPreviousData: true });
  const { field, image, uploading } = usePictures(MAX_AFTER_SALE_PICTURES);
  const form = useForm({ mode: 'onTouched', defaultValues: BLANK });

  const { cases, chosen, choose, lines } = useClaimCase(order);
  const [units, setUnits] = useState<ClaimedUnits>(() => {
    const all = claimableLines(order);
    return all.length === 1 ? Object.fromEntries(all.map((line) => [line.skuId, line.claimableNumber])) : {};
  });
  // Another tab may have claimed some of the units since they were chosen.
  const claimed = lines
    .map((line) => ({ ...line, number: Math.min(units[line.skuId] ?? 0, line.claimableNumber) }))
    .filter(({ number }) => number);
  const skus = claimed.map(({ skuId, number }) => ({ skuId, number }));
  const claim = { orderId: order.orderId, goodsState: chosen.goodsState, ifShipped: chosen.ifShipped, skus };
  const { refund, priceToSend } = useRefundAmount(order, claim);

  /** If an attempt went unanswered and the goods now have a claim, the buyer is taken to that one. */
  function existingClaim(error: unknown): { afterId: number } {
    wasUnanswered.current ||= !isRefusal(error);
    const existing = submitAfterSale.reply.safeParse(
      refusal(error, Code.afterSaleStateForbids)?.errorData,
    ).data;
    if (!wasUnanswered.current || !existing?.afterId) throw error;
    toast.warning(errorText(error));
    return existing;
  }

  async function submit(texts: typeof BLANK) {
    if (skus.length === 0) return toast.warning(t('afterSale.lines.missing'));
    const application = { ...claim, ...texts, afterType: chosen.afterType, price: priceToSend, image };
    const { afterId } = await send(request(submitAfterSale, application)).catch(existingClaim);
    navigate(afterId ? afterSalePaths.detail(afterId) : afterSalePaths.list(), { replace: true });
    await refresh(getOrder, getOrders, getFulfilment, getAfterSales);
  }

  return (
    <div className={css.application}>
      <Panel title={t('afterSale.lines')}>
        <ClaimedLines lines={lines} units={units} onChange={setUnits} />
        {lines.length === 0 && <p>{t('shipments.case.none')}</p>}
      </Panel>
      <Panel>
        <SubmitForm form={form} submitLabel={t('afterSale.submit')} busy={uploading} onSubmit={submit}>
          <ChoiceGroup label={t('afterSale.case')}>
            {cases.map((each) => (
              <Radio
                key={each.label}
                name="case"
                label={t(each.label)}
                checked={each === chosen}
                onChange={() => choose(each)}
              />
            ))}
          </ChoiceGroup>
          <SelectOrTextField
            control={form.control}
            name="returnReason"
            missing={t('afterSale.reason.missing')}
            label={t('afterSale.reason')}
            choices={reasons.map((name, id) => ({ id, name }))}
          />
          <TextAreaField
            {...form.register('explain')}
            label={t('afterSale.note')}
            maxLength={MAX_AFTER_SALE_NOTE_LENGTH}
          />
          {field}
          <div aria-live="polite">
            {refund && <RefundAmounts lines={claimed} refund={refund} currency={order} />}
          </div>
        </SubmitForm>
      </Panel>
    </div>
  );
}
