import { useEffect, useEffectEvent } from 'react';

const NOT_TYPED = new Set(['checkbox', 'radio', 'file']);

export const isTextEntry = (target: unknown): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && !NOT_TYPED.has(target.type)));

export type Command = 'undo' | 'redo' | 'moveUp' | 'moveDown' | 'duplicate' | 'remove' | 'togglePreview';

const COMMANDS = new Map<string, Command>([
  ['Mod+z', 'undo'],
  ['Mod+Shift+z', 'redo'],
  ['Mod+y', 'redo'],
  ['Mod+d', 'duplicate'],
  ['Mod+i', 'togglePreview'],
  ['Alt+arrowup', 'moveUp'],
  ['Alt+arrowdown', 'moveDown'],
  ['delete', 'remove'],
  ['backspace', 'remove'],
]);

function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // On a Cyrillic keyboard, Ctrl+Z is still the key where Z would be.
  const letter = /^[^ -~]$/.test(key) ? code.replace('Key', '') : key;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', letter.toLowerCase()]
    .filter(Boolean)
    .join('+');
}

/** Whether the key belongs to the element that has the focus, and not to the page being edited. */
function isLocal(command: Command, page: Document): boolean {
  const isIn = (selector: string) => Boolean(page.activeElement?.closest(selector));
  if (page.querySelector('dialog[open]')) return true;
  if (command === 'undo' || command === 'redo') return isIn('[contenteditable=true], input[type=search]');
  return (
    isIn('input, textarea, select, [contenteditable=true]') ||
    (command === 'remove' && isIn('[data-settings]'))
  );
}

/** Puck and Storybook have other uses for these keys, and listen on the document, so they get no further. */
export function useShortcuts(frame: Document | undefined, run: (command: Command) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent, page: Document) => {
    // Autofill sends a keydown with no key.
    const command = event.key && COMMANDS.get(chordOf(event));
    if (!command) return;
    event.stopPropagation();
    if (event.defaultPrevented || isLocal(command, page)) return;
    event.preventDefault();
    run(command);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const page of [document, frame]) {
      page?.documentElement.addEventListener('keydown', (event) => onKeyDown(event, page), listening);
    }
    return () => listening.abort();
  }, [frame]);
}
