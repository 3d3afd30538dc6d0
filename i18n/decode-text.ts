// The one place where the bytes of a user's file become text. The detector weighs 700 kB, so browser code
// imports this module lazily.
import { isomorphicDecode, isomorphicEncode, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** Unicode, and the code pages that a Chinese, a Russian and a Western Windows save in. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'gb18030', 'windows-1251', 'windows-1252'];

const NON_ASCII_WORD = /(?<![A-Za-z])[A-Za-z]*[\x80-\xFF][0-9@-~\x80-\xFF]*/g;
const SAMPLE_WORDS = 2000;

/**
 * The detector expects prose. Our files are mostly part numbers or JSON keys, which would outvote a few Chinese
 * or Russian names, so it is shown only the words that are not ASCII. UTF-16 cannot be cut into words by bytes.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const words: string[] = [];
  for (const [word] of isomorphicDecode(bytes).matchAll(NON_ASCII_WORD)) {
    if (words.push(word) === SAMPLE_WORDS) break;
  }
  return isomorphicEncode(words.map((word) => `${word}\n`).join(''));
}

/** As `TextDecoder` names it. Undefined for bytes that are not text. */
export const encodingOf = (bytes: Uint8Array, includeEncodings = ENCODINGS): string | undefined =>
  chardet.detect(sampleOf(bytes), { includeEncodings }).encoding?.replace('16-', '16');

/** The text of a CSV or canvas file, without its byte order mark. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, encodingOf(bytes));
