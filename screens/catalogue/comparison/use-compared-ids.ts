import { useEffect } from 'react';
import { useAtom, useQuery } from '../../../services/client';
import { MAX_COMPARED } from '../../../services/contract/catalogue/comparison';
import * as param from '../../../services/contract/params';
import { comparedAtom } from '../compare-tray/selection';

/** What a link says when its last product has been removed. Without `skus`, it would show the buyer's own choice. */
const NONE = 'none';

/**
 * The URL says what is compared, so that it can be shared. Someone else's link leaves the buyer's own choice
 * alone until they adopt it.
 */
export function useComparedIds() {
  const query = useQuery();
  const [own, setOwn] = useAtom(comparedAtom);
  const named = query.text('skus');
  const entries = named === undefined ? own.map(String) : [...new Set(named.split(/[-,]/))];
  const wanted = entries.filter((entry) => entry && entry !== NONE);
  const skuIds = [...new Set(wanted.flatMap((entry) => param.id.safeParse(entry).data ?? []))].slice(
    0,
    MAX_COMPARED,
  );
  const isOwn = skuIds.join() === own.join();

  useEffect(() => {
    if (named === undefined && own.length > 0) query.set({ skus: own.join('-') }, { replace: true });
  }, [named, own, query]);

  return {
    skuIds,
    /** How many entries of the link are no ids, or are beyond the limit. */
    ignored: wanted.length - skuIds.length,
    show: (next: number[]) => {
      if (isOwn) setOwn(next);
      query.set({ skus: next.join('-') || NONE }, { replace: true });
    },
    adopt: isOwn ? undefined : () => setOwn(skuIds),
  };
}
