// Files as people save them.
import writeXlsxFile from 'write-excel-file/node';

export const fileOf = (content: BlobPart, name = 'list.csv') => new File([content], name);

export const csvOf = (rows: (string | number)[][], separator = ',', newline = '\n') =>
  rows
    .map((cells) =>
      cells.map((cell) => (/[",;\n]/.test(String(cell)) ? `"${String(cell).replaceAll('"', '""')}"` : cell)),
    )
    .map((cells) => cells.join(separator) + newline)
    .join('');

export const workbookOf = async (...content: Parameters<typeof writeXlsxFile>) =>
  fileOf(new Uint8Array(await writeXlsxFile(...content).toBuffer()), 'list.xlsx');

/** Node only decodes the old code pages, so each character is looked up among all their one and two byte codes. */
export function encoded(text: string, codePage: string): Uint8Array<ArrayBuffer> {
  const decoder = new TextDecoder(codePage);
  const codes = new Map<string, number[]>();
  for (let code = 0xfefe; code > 0; code -= 1) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Uint8Array.from(Array.from(text).flatMap((character) => codes.get(character) ?? []));
}
