import { startTransition, useEffect, useState, type ReactNode } from 'react';

/** Draws its children after what is around them, so that one long task becomes two short ones. */
export function Afterwards({ children, pending }: { children: ReactNode; pending?: ReactNode }) {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    // A frame's callback runs before its paint, and a timer set there after it.
    const frame = requestAnimationFrame(() => setTimeout(() => startTransition(() => setDue(true))));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isDue ? children : pending;
}
