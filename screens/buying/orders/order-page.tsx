import type { ReactNode } from 'react';
import { useText } from '../../../i18n';
import { POLLING, useApi } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getOrder, type OrderDetail } from '../../../services/contract/trade/orders';
import { DetailPage } from '../../shared/layout/detail-page';
import { orderPaths } from '../../shared/paths/buying-paths';

interface OrderPageProps {
  orderId: number;
  title: string;
  tools?: (order: OrderDetail) => ReactNode;
  children: (order: OrderDetail) => ReactNode;
}

/** Loads one order, for a screen that shows it or a form about it. */
export function OrderPage({ orderId, ...page }: OrderPageProps) {
  const t = useText();
  return (
    <DetailPage
      key={orderId}
      state={useApi(request(getOrder, { orderId }), POLLING)}
      parent={{ label: t('shell.account.orders'), href: orderPaths.list() }}
      exists={(order) => order.orderId > 0}
      notFound={t('pay.notFound')}
      {...page}
    />
  );
}
