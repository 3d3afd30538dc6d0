import { useMemo } from 'react';
import { Canvas, type Host, type Page, type ParsedBlock } from '../engine';
import {
  audienceAtom,
  useAtomValue,
  useCapabilities,
  useEnvironment,
  useFetcher,
  useMarket,
} from '../services/client';
import { BlockFailure } from './block-failure';

export interface MallCanvasProps extends Partial<Pick<Host, 'Failure' | 'Diagnostics'>> {
  blocks: readonly ParsedBlock[];
  page: Page;
}

const NONE: readonly string[] = [];

/** Connects the engine to the environment. Every page and every preview is rendered through this. */
export function MallCanvas({ blocks, page, Failure = BlockFailure, Diagnostics }: MallCanvasProps) {
  const { clock } = useEnvironment();
  const fetcher = useFetcher();
  const { marketCode, id: marketId } = useMarket();
  const audience = useAtomValue(audienceAtom);
  const capabilities = useCapabilities() ?? NONE;

  const host = useMemo((): Host => {
    const viewer = { audience, market: marketId ? [marketCode, String(marketId)] : [marketCode] };
    return { fetcher, clock, viewer, capabilities, Failure, Diagnostics };
  }, [fetcher, clock, audience, marketCode, marketId, capabilities, Failure, Diagnostics]);

  // The page is memoised by value, so that callers may write it inline.
  const { kind, canvasId } = page;
  const shopId = page.kind === 'store' ? page.shopId : 0;
  const stablePage = useMemo(
    (): Page => (kind === 'store' ? { kind, shopId, canvasId } : { kind, canvasId }),
    [kind, shopId, canvasId],
  );

  return <Canvas blocks={blocks} page={stablePage} host={host} />;
}
