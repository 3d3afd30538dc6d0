const SAMPLE_BYTES = 2 ** 20;

const SIGNS = String.raw`[\x80\x85\x92-\x94\x96\x97\xA0\xAB\xB0\xBB]`;
const LATIN = String.raw`[\x8C\x9C\xAA\xB2\xB3\xBA\xC0-\xCF\xD1-\xD6\xD9-\xDC\xDF-\xEF\xF1-\xF6\xF9-\xFC]`;
const LETTER = String.raw`[A-Za-z\xA8\xB8\xC0-\xFF]`;
const CYRILLIC_WORD = String.raw`[\xA8\xC0-\xDF]?[\xB8\xE0-\xFF]+|[\xA8\xC0-\xDF]+`;

/**
 * What Excel saves on a Western, a Chinese and a Russian Windows, and how the bytes of real words look in each.
 * Statistical detectors need prose, and a parts list has only a heading or two.
 */
const CODE_PAGES = [
  ['windows-1252', new RegExp(`(?<=[A-Za-z])${LATIN}{1,2}|${LATIN}(?=[A-Za-z])| \xE0 |${SIGNS}`, 'g')],
  ['gb18030', /[\xA1-\xA3\xB0-\xD7][\xA1-\xFE]/g],
  ['windows-1251', new RegExp(`(?<!${LETTER})(?:${CYRILLIC_WORD})(?!${LETTER})|\xB9|${SIGNS}`, 'g')],
] as const;

function decode(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which lacks € and œ.
    return encoding === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its mark, or else by the side on which the zero bytes of digits and separators fall. */
function utf16Order(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [...bytes.subarray(0, 400).entries()].filter(([, byte]) => byte === 0);
  if (zeros.length < Math.min(bytes.length, 400) / 10) return undefined;
  return zeros.filter(([index]) => index % 2).length > zeros.length / 2 ? 'utf-16le' : 'utf-16be';
}

function likeliestCodePages(bytes: Buffer): string[] {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.toString('latin1', Math.max(0, start - 1), start + SAMPLE_BYTES);
  return CODE_PAGES.map(([encoding, words]) => ({ encoding, fit: sample.match(words)?.join('').length ?? 0 }))
    .toSorted((a, b) => b.fit - a.fit)
    .map(({ encoding }) => encoding);
}

/** Undefined when the bytes are not text. */
export function decodeText(bytes: Buffer): string | undefined {
  const text =
    decode(utf16Order(bytes) ?? 'utf-8', bytes) ??
    likeliestCodePages(bytes).reduce<string | undefined>(
      (read, page) => read ?? decode(page, bytes),
      undefined,
    );
  return text?.includes('\0') ? undefined : text;
}
