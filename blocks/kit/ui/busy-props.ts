import type { MouseEvent, MouseEventHandler } from 'react';

const ignore = (event: MouseEvent) => event.preventDefault();

/** A busy control ignores presses and tells screen readers so. It keeps the focus, which `disabled` would drop. */
export const busyProps = <Control>(busy: boolean | undefined, onClick?: MouseEventHandler<Control>) =>
  busy ? { 'aria-busy': true, 'aria-disabled': true, onClick: ignore } : { onClick };
