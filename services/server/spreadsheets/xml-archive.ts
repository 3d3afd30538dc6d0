import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { Code } from '../../contract/codes';
import { Refusal } from '../http/refusal';
import { megabytes } from './table';

const MAX_PARTS = 10_000;

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefix. `close` gets the text since the last tag opened. */
export interface XmlListener {
  open?: (name: string, attributes: Attributes) => void;
  close?: (name: string, text: string) => void;
}

/** Streams one part through a listener. A part that the archive lacks is read as empty. */
export type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

function parserFor({ open, close }: XmlListener) {
  const parser = new SaxesParser();
  let text = '';
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    open?.(localName(name), attributes);
  });
  parser.on('text', (more) => void (text += more));
  parser.on('cdata', (more) => void (text += more));
  parser.on('closetag', ({ name }) => close?.(localName(name), text));
  return parser;
}

/** The stated sizes are added up before anything is unpacked, and yauzl stops a part that outgrows its own. */
export async function openXmlArchive(bytes: Buffer, maxUnpackedBytes: number): Promise<ReadPart> {
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (/\.(?:xml|rels)$/i.test(entry.fileName)) {
      parts.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    }
    if (unpacked > maxUnpackedBytes || zip.entryCount > MAX_PARTS) {
      throw new Refusal(Code.tooLarge, 'sheet.unpacksTooLarge', { megabytes: megabytes(maxUnpackedBytes) });
    }
  }

  return async (path, listener) => {
    const entry = parts.get(path.toLowerCase());
    if (!entry) return;
    // Each is read once, or a workbook could name one large part a thousand times.
    parts.delete(path.toLowerCase());
    const parser = parserFor(listener);
    const stream = await zip.openReadStreamPromise(entry);
    for await (const chunk of stream.setEncoding('utf8')) parser.write(String(chunk));
    parser.close();
  };
}
