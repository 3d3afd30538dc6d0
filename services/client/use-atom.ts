// Jotai's own hooks render each component a second time after it mounts, in one task that cannot be
// interrupted. For a list of fifty rows that is the longest task of the visit.
import { useSetAtom, useStore, type Atom, type WritableAtom } from 'jotai';
import { useEffect, useReducer } from 'react';

/** Works like Jotai's hook for an atom that holds no promise, and renders again only when the value changes. */
export function useAtomValue<Value>(atom: Atom<Value>): Value {
  const store = useStore();
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  const value = store.get(atom);
  useEffect(() => store.sub(atom, renderAgain), [store, atom]);
  // The atom may have changed between the render and the subscription.
  useEffect(() => {
    if (!Object.is(store.get(atom), value)) renderAgain();
  }, [store, atom, value]);
  return value;
}

export const useAtom = <Value, Args extends unknown[], Result>(atom: WritableAtom<Value, Args, Result>) =>
  [useAtomValue(atom), useSetAtom(atom)] as const;
