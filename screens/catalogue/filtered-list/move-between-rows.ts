import type { KeyboardEvent } from 'react';

const NEIGHBOURS: Record<string, 'previousElementSibling' | 'nextElementSibling'> = {
  ArrowUp: 'previousElementSibling',
  ArrowDown: 'nextElementSibling',
};

/** For a control in a table: Up and Down go to the same control in the nearest row where it is enabled. */
export function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const direction = NEIGHBOURS[event.key];
  const cell = event.currentTarget.closest<HTMLTableCellElement>('td, th');
  if (!direction || !cell || event.altKey) return;
  const selector = `:scope > :nth-child(${cell.cellIndex + 1}) ${event.currentTarget.tagName}:not(:disabled)`;
  let row = cell.parentElement?.[direction];
  while (row && !row.querySelector(selector)) row = row[direction];
  row?.querySelector<HTMLElement>(selector)?.focus();
  event.preventDefault();
}
