import { exportedText, type Draft } from './draft';

/** Saves the draft as a JSON file, named after the page. */
export function downloadDraft(draft: Draft): void {
  const href = URL.createObjectURL(new Blob([exportedText(draft)], { type: 'application/json' }));
  const download = `${draft.name.trim() || 'canvas'}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}
