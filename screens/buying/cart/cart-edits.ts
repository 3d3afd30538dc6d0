// An edit is plain data, so one value can be shown optimistically, sent to the server, and dropped if that fails.
import {
  clearInvalidSku,
  deleteLines,
  setListPrice,
  setSelected,
  updateNumber,
  type CartShop,
} from '../../../services/contract/trade/cart';
import { request, type ApiRequest } from '../../../services/contract/endpoint';
import { resizeAllocations } from '../../../services/contract/trade/allocations';
import { LineProblem, type Line } from '../../../services/contract/trade/lines';
import { isOffSale, maxQuantityOf, type Cart } from './cart-rules';

type LineKey = Pick<Line, 'shopId' | 'skuId'>;

export type CartEdit =
  | { kind: 'quantity'; skuId: number; number: number }
  | { kind: 'listPrice'; skuId: number; chosen: boolean }
  | { kind: 'select'; lines: readonly LineKey[]; selected: boolean }
  | { kind: 'delete'; lines: readonly LineKey[] }
  | { kind: 'clearOffSale' };

/** Returns a function that keeps, changes or removes a line according to the edit. */
function changeOf(edit: CartEdit): (line: Line) => Line | [] {
  const named = new Set('lines' in edit ? edit.lines.map(({ skuId }) => skuId) : []);
  switch (edit.kind) {
    case 'quantity':
      return (line) => {
        if (line.skuId !== edit.skuId) return line;
        return {
          ...line,
          number: edit.number,
          allocations: resizeAllocations(line.allocations, line.number, edit.number) ?? line.allocations,
          problem: edit.number > maxQuantityOf(line) ? line.problem : LineProblem.none,
        };
      };
    case 'listPrice':
      // The line's new price and limits arrive when the cart is next fetched.
      return (line) => (line.skuId === edit.skuId ? { ...line, ifListPrice: Number(edit.chosen) } : line);
    case 'select':
      return (line) => (named.has(line.skuId) ? { ...line, selected: Number(edit.selected) } : line);
    case 'delete':
      return (line) => (named.has(line.skuId) ? [] : line);
    case 'clearOffSale':
      return (line) => (isOffSale(line) ? [] : line);
  }
}

/** Applies an edit to the cart. A changed shop's total is reset, because the server's figure is out of date. */
export function withEdit(cart: Cart, edit: CartEdit): CartShop[] {
  const change = changeOf(edit);
  return cart.flatMap((shop) => {
    const skus = shop.skus.flatMap(change);
    if (skus.length === 0) return [];
    return shop.skus.every((line, index) => line === skus[index]) ? shop : { ...shop, skus, total: 0 };
  });
}

/** When several quantity changes to one line are queued, only the last needs to be sent. */
export const supersedes = (later: CartEdit, earlier: CartEdit): boolean =>
  later.kind === 'quantity' && earlier.kind === 'quantity' && later.skuId === earlier.skuId;

export function requestOf(edit: CartEdit): ApiRequest<unknown> {
  switch (edit.kind) {
    case 'quantity':
      return request(updateNumber, { skuId: edit.skuId, number: edit.number });
    case 'listPrice':
      return request(setListPrice, { skuId: edit.skuId, ifListPrice: Number(edit.chosen) });
    case 'select': {
      const shopCarts = [...new Set(edit.lines.map(({ shopId }) => shopId))].map((shopId) => ({
        shopId,
        skus: edit.lines
          .filter((line) => line.shopId === shopId)
          .map(({ skuId }) => ({ skuId, selected: Number(edit.selected) })),
      }));
      return request(setSelected, { shopCarts });
    }
    case 'delete':
      return request(deleteLines, { ids: edit.lines.map(({ skuId }) => skuId) });
    case 'clearOffSale':
      return request(clearInvalidSku);
  }
}
