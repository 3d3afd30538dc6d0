import { isEmpty, isList, isObject } from '../json';
import { isTooDeep, isTooLarge, LIMITS } from './limits';

/** An error that prevents the whole canvas from being read. */
export type DocumentError =
  | { cause: 'tooLarge' | 'tooManyBlocks' | 'tooDeep' | 'notBlockList' | 'noCanvas' }
  /** `inner` says that the broken text is a string inside the source, not the source itself. */
  | { cause: 'badJson'; text: string; inner: boolean };

/** The raw blocks, exactly as they were written. */
export type CanvasDocument = readonly unknown[];

export type DocumentResult =
  | { document: CanvasDocument; error?: undefined }
  | { document?: undefined; error: DocumentError };

/** The deepest real case has five wrappers: a reply, as a string, whose `json` is encoded twice. */
const MAX_WRAPPERS = 6;

function readList(document: CanvasDocument): DocumentResult {
  if (document.length > LIMITS.blocks) return { error: { cause: 'tooManyBlocks' } };
  return isTooDeep(document) ? { error: { cause: 'tooDeep' } } : { document };
}

function readText(source: string, depth: number): DocumentResult {
  if (isTooLarge(source)) return { error: { cause: 'tooLarge' } };
  const text = source.replace(/^\uFEFF/, '');
  if (!text.trim()) return { error: { cause: 'noCanvas' } };

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { error: { cause: 'badJson', text, inner: depth > 0 } };
  }
  return unwrap(value, depth + 1);
}

function unwrap(value: unknown, depth: number): DocumentResult {
  if (isList(value)) return readList(value);
  if (depth <= MAX_WRAPPERS) {
    if (typeof value === 'string') return readText(value, depth);
    if (isObject(value) && ('json' in value || 'data' in value)) {
      const inner = 'json' in value ? value.json : value.data;
      return isEmpty(inner) && !isList(inner) ? { error: { cause: 'noCanvas' } } : unwrap(inner, depth + 1);
    }
  }
  return { error: { cause: 'notBlockList' } };
}

/** Finds the block list in a list, its JSON text, that text encoded again, or a whole getCanvas reply. */
export const readDocument = (source: unknown): DocumentResult => unwrap(source, 0);
