import { useCallback, useState, type RefCallback } from 'react';

/** Far enough ahead that data has usually arrived before a buyer scrolls to it. */
const LOOK_AHEAD = '75% 0px';

/** Whether an element has come near the viewport. Once true it stays true. */
export function useNearViewport(
  fromStart: boolean,
  lookAhead = LOOK_AHEAD,
): [near: boolean, ref: RefCallback<Element>] {
  const [near, setNear] = useState(fromStart);

  const ref = useCallback(
    (element: Element | null) => {
      if (near || !element) return undefined;
      const observer = new IntersectionObserver(
        (entries) => setNear((was) => was || entries.some(({ isIntersecting }) => isIntersecting)),
        // A preview may be in a frame, where the margin counts only against that frame's own document.
        { root: element.ownerDocument, rootMargin: lookAhead },
      );
      observer.observe(element);
      return () => observer.disconnect();
    },
    [near, lookAhead],
  );
  return [near, ref];
}
