import { useAtomValue } from 'jotai';
import { marketAtom, marketIdOf, useApi, type ApiState } from '../../services/client';
import { getCanvas, PC_TERMINAL } from '../../services/contract/canvas';
import { request, type ParamsOf, type ReplyOf } from '../../services/contract/endpoint';

export type CanvasQuery = Omit<ParamsOf<typeof getCanvas>, 'terminal' | 'marketId'>;
export type CanvasState = ApiState<ReplyOf<typeof getCanvas>>;

/**
 * A page's canvas in the current market. The last one stays while the next loads, so that signing in does not
 * blank the page; give the component a `key` for each page.
 */
export function useCanvas(query: CanvasQuery): CanvasState {
  const marketId = marketIdOf(useAtomValue(marketAtom));
  return useApi(request(getCanvas, { terminal: PC_TERMINAL, ...query, marketId }), {
    keepPreviousData: true,
  });
}
