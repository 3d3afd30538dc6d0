import { ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Button } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useMoney, useRefresh } from '../../../services/client';
import { toMajor, toMinor, type Precision } from '../../../services/contract/money';
import { getCart } from '../../../services/contract/trade/cart';
import {
  checkRows,
  isOrderable,
  type Entry,
  type Verdict,
} from '../../../services/contract/trade/quick-order';
import { actionRow } from '../../shared/layout/rows.css';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { NeedByField, ReferenceField } from '../lines/detail-fields';
import { usePrecision } from '../lines/use-precision';
import { ResultNotice, type Notice } from '../quick-order/result-notice';
import { useAddRows } from '../quick-order/use-add-rows';
import * as css from './part-lists.css';

/** What the orderable rows cost, with each part in whole packs. */
function goodsTotal(orderable: Verdict[], precision: Precision): number {
  const amounts = new Map<number, number>();
  for (const { skuId, price, number, roundedTo } of orderable) {
    const unitPrice = toMinor(price, precision);
    amounts.set(skuId, roundedTo ? roundedTo * unitPrice : (amounts.get(skuId) ?? 0) + number * unitPrice);
  }
  return toMajor(
    [...amounts.values()].reduce((sum, amount) => sum + amount, 0),
    precision,
  );
}

/** A row that is changed to another part or quantity counts as a new one. */
const identityOf = ({ row, partNumber, quantity, chosenSkuId = 0 }: Entry) =>
  JSON.stringify([row, partNumber, quantity, chosenSkuId]);

interface OrderRowsPanelProps {
  entries: Entry[];
  verdicts: Verdict[];
  /** Draws other buttons. `rows` gives the entries with this order's reference and date. */
  children?: (rows: () => Entry[]) => ReactNode;
}

/** Puts a list's rows in the cart, under a reference and a date for this order if the buyer gives them. */
export function OrderRowsPanel({ entries, verdicts, children }: OrderRowsPanelProps) {
  const t = useText();
  const addRows = useAddRows();
  const toast = useToast();
  const money = useMoney();
  const refresh = useRefresh();
  const [, navigate] = useLocation();
  const [notice, setNotice] = useState<Notice>();
  const form = useForm({ defaultValues: { reference: '', needBy: '' } });
  // When some rows were left out, the buyer corrects them and adds again. The others must not be doubled.
  const [added, setAdded] = useState<ReadonlySet<string>>(new Set());
  const isOutstanding = (entry: Entry) => !added.has(identityOf(entry));
  const outstanding = new Set(entries.filter(isOutstanding).map(({ row }) => row));
  const toOrder = verdicts.filter((verdict) => isOrderable(verdict) && outstanding.has(verdict.row));
  const total = goodsTotal(toOrder, usePrecision());

  function rows(): Entry[] {
    const { reference, needBy } = form.getValues();
    return entries.map((entry) => ({ ...entry, ...(reference && { reference }), ...(needBy && { needBy }) }));
  }

  const addToCart = useAction(
    form.handleSubmit(async () => {
      const sent = rows().filter(isOutstanding);
      const taken = new Set(await addRows(sent));
      if (taken.size === 0) return toast.warning(t('quick.noneReady'));
      setAdded(new Set([...added, ...sent.filter(({ row }) => taken.has(row)).map(identityOf)]));
      const left = sent.length - taken.size;
      await refresh(getCart);
      if (left === 0) return navigate(CART_PATH);
      setNotice({
        tone: 'warning',
        text: t('partLists.partlyAdded', { count: taken.size, left }),
        linksToCart: true,
      });
      await refresh(checkRows);
    }),
  );

  return (
    <>
      <Panel aria-label={t('partLists.order')} className={css.order}>
        <div className={css.orderFields}>
          <ReferenceField form={form} name="reference" />
          <NeedByField form={form} name="needBy" />
          <p className={css.orderHint}>{t('partLists.order.hint')}</p>
        </div>
        <div className={css.orderActions}>
          {useSeesPrices() && total > 0 && (
            <p>
              <span className={muted}>{t('partLists.goods')}</span>{' '}
              <strong className={css.total}>{money(total)}</strong>
            </p>
          )}
          <div className={actionRow}>
            {children?.(rows)}
            <Button icon={ShoppingCart} disabled={outstanding.size === 0} {...addToCart}>
              {t(added.size > 0 ? 'partLists.restToCart' : 'partLists.toCart')}
            </Button>
          </div>
        </div>
      </Panel>
      {notice && <ResultNotice {...notice} />}
    </>
  );
}
