function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Unless it streams, Node 20 reads this code page as Latin-1, which lacks € and œ. */
const windows1252 = (bytes: Uint8Array) => new TextDecoder('windows-1252').decode(bytes, { stream: true });

/** JSON starts with an ASCII character, so UTF-16 shows a zero byte at once, with or without its mark. */
function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/**
 * The text of a canvas file as editors and shells save it: UTF-8, UTF-16, or a Windows code page.
 * Canvases are full of Chinese literals, so Windows-1252 is tried only when the bytes are not GBK.
 */
export function decodeCanvasFile(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return strictly('utf-8', bytes) ?? strictly('gb18030', bytes) ?? windows1252(bytes);
}
