// Which variants the buyer has ticked. Only their ids are kept, so the choice outlasts a change of market or account.
import { atom } from 'jotai';
import * as z from 'zod/mini';
import { withQuery } from '../../../engine/links/paths';
import { readStoredJson, writeStored } from '../../../services/client/storage/browser-storage';
import { MAX_COMPARED } from '../../../services/contract/catalogue/comparison';
import * as param from '../../../services/contract/params';

const KEY = 'compared';

export const COMPARE_PATH = '/compare';

export const comparePath = (skuIds: readonly number[]): string =>
  withQuery(COMPARE_PATH, { skus: skuIds.join('-') });

const stored = z.array(param.id).check(z.maxLength(MAX_COMPARED));

const current = atom<readonly number[]>([]);

current.onMount = (set) => {
  // Where storage is blocked there is nothing to read, and the choice lasts until the page is closed.
  const read = () => set((before) => readStoredJson('localStorage', KEY, stored) ?? before);
  read();
  window.addEventListener('storage', read);
  return () => window.removeEventListener('storage', read);
};

/** Sku ids, in the order in which they were chosen. All tabs share them. */
export const comparedAtom = atom(
  (get) => get(current),
  (_get, set, skuIds: readonly number[]) => {
    set(current, skuIds);
    writeStored('localStorage', KEY, JSON.stringify(skuIds));
  },
);
