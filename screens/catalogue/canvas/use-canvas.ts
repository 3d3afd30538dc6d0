import { useState } from 'react';
import { marketAtom, marketIdOf, useApi, useAtomValue, type ApiState } from '../../../services/client';
import { getCanvas } from '../../../services/contract/content/canvas';
import { request, type ReplyOf } from '../../../services/contract/endpoint';
import { canvasParams, type CanvasQuery } from './canvas-query';

export type CanvasState = ApiState<ReplyOf<typeof getCanvas>>;

/**
 * On a first visit the market's id arrives after its code. Keeping the first value avoids requesting the canvas
 * twice.
 */
function useStableMarketId(): string {
  const market = useAtomValue(marketAtom);
  const [first, setFirst] = useState(market);
  if (first.marketCode === market.marketCode) return marketIdOf(first);
  setFirst(market);
  return marketIdOf(market);
}

/**
 * Loads a page's canvas in the current market. The previous canvas stays while the next loads, so that signing
 * in does not blank the page. Give the component a different `key` for each page.
 */
export function useCanvas(query: CanvasQuery): CanvasState {
  return useApi(request(getCanvas, canvasParams(query, useStableMarketId())), { keepPreviousData: true });
}
