import { withQuery } from '../../engine/links/paths';

export const orderPaths = {
  list: () => '/myOrder',
  detail: (orderId: number) => withQuery('/orderDetail', { orderId }),
};
