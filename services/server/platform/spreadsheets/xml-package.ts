// A ZIP file of XML parts that name each other by relationships, as ECMA-376 part 2 defines it.
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { Code } from '../../../contract/codes';
import { invalid, Refusal } from '../errors/refusal';
import { megabytes, type Limits } from './table';

const MAX_ENTRIES = 10_000;
// Far beyond any workbook. The parser keeps every open element in memory, with its attributes.
const MAX_DEPTH = 100;
const MAX_ATTRIBUTES = 200;
/** `_x000D_` and `&#27893;` stand for one character each. */
const LONGEST_ESCAPE = 10;

/** A part may be stored in pieces: `sheet.xml/[0].piece`, `sheet.xml/[1].last.piece`. */
const PIECE = /\/\[(\d{1,5})](?:\.last)?\.piece$/i;

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefix. `close` gets the text since the last tag opened. */
export interface XmlListener {
  open?: (name: string, attributes: Attributes, parent: string | undefined) => void;
  close?: (name: string, text: string) => void;
}

export interface Relationship {
  id: string | undefined;
  /** The last word of its type, which the strict and the transitional standard share: `worksheet`. */
  kind: string;
  path: string;
}

export const isTrue = (attribute: string | undefined): boolean => attribute === '1' || attribute === 'true';

const localName = (name: string) => name.slice(name.indexOf(':') + 1);
const keyOf = (path: string) => unescape(path).toLowerCase();
const pieceNumber = ({ fileName }: Entry) => Number(PIECE.exec(fileName)?.[1] ?? 0);

/** Returns the function that takes the XML, piece by piece, and null at its end. */
function parserFor({ open, close }: XmlListener, { cellLength }: Limits): (xml: string | null) => void {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let text = '';
  let [attributeCount, sinceLastTag] = [0, 0];
  parser.on('attribute', () => {
    attributeCount += 1;
    if (attributeCount > MAX_ATTRIBUTES) throw invalid('sheet.damaged');
  });
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    text = '';
    attributeCount = 0;
    sinceLastTag = 0;
    open?.(name, tag.attributes, parents.at(-1));
    if (parents.push(name) > MAX_DEPTH) throw invalid('sheet.damaged');
  });
  parser.on('text', (more) => void (text += more));
  parser.on('cdata', (more) => void (text += more));
  parser.on('closetag', () => {
    const name = parents.pop() ?? '';
    close?.(name, text);
  });
  return (xml) => {
    if (sinceLastTag > cellLength * LONGEST_ESCAPE) throw invalid('sheet.longText', { limit: cellLength });
    sinceLastTag += xml?.length ?? 0;
    parser.write(xml);
  };
}

export class XmlPackage {
  private unpackedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry[]>,
    private readonly limits: Limits,
  ) {}

  static async open(bytes: Buffer, limits: Limits): Promise<XmlPackage> {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_ENTRIES) throw invalid('sheet.damaged');
    const parts = new Map<string, Entry[]>();
    for await (const entry of zip.eachEntry()) {
      const key = keyOf(entry.fileName.replace(PIECE, ''));
      const pieces = (PIECE.test(entry.fileName) && parts.get(key)) || [];
      pieces.push(entry);
      parts.set(key, pieces);
    }
    return new XmlPackage(zip, parts, limits);
  }

  has(path: string): boolean {
    return this.parts.has(keyOf(path));
  }

  /** Streams a whole part through a listener. A part that the package lacks is read as empty. */
  async read(path: string | undefined, listener: XmlListener): Promise<void> {
    const pieces = this.piecesOf(path);
    // The stated size is checked before anything is unpacked, and yauzl stops a part that outgrows it.
    for (const { uncompressedSize } of pieces) this.unpackedBytes += uncompressedSize;
    const { unpackedBytes: limit } = this.limits;
    if (this.unpackedBytes > limit)
      throw new Refusal(Code.tooLarge, 'sheet.unpacksTooLarge', { megabytes: megabytes(limit) });
    await this.stream(pieces, listener, () => false);
  }

  /** Streams the start of a part, however large the rest is. `isEnough` is asked after every few kilobytes. */
  readStart(path: string, listener: XmlListener, isEnough: (bytesRead: number) => boolean): Promise<void> {
    return this.stream(this.piecesOf(path), listener, isEnough);
  }

  /** Reads the relationships of a part, or of the package itself when `source` is ''. */
  async relationshipsOf(source: string): Promise<Relationship[]> {
    const folder = posix.dirname(source);
    const found: Relationship[] = [];
    await this.read(posix.join(folder, '_rels', `${posix.basename(source)}.rels`), {
      open(name, { Id: id, Type = '', Target, TargetMode }) {
        if (name !== 'Relationship' || !Target || TargetMode === 'External') return;
        const path = posix.resolve('/', folder, Target.replaceAll('\\', '/')).slice(1);
        found.push({ id, kind: posix.basename(Type), path });
      },
    });
    return found;
  }

  private piecesOf(path = ''): Entry[] {
    return this.parts.get(keyOf(path))?.toSorted((a, b) => pieceNumber(a) - pieceNumber(b)) ?? [];
  }

  private async stream(pieces: Entry[], listener: XmlListener, isEnough: (bytesRead: number) => boolean) {
    const write = parserFor(listener, this.limits);
    let decoder: TextDecoder | undefined;
    let bytesRead = 0;
    for (const piece of pieces) {
      const chunks: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(piece);
      for await (const chunk of chunks) {
        // A workbook's XML is UTF-8, or UTF-16 with a byte order mark.
        decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
        write(decoder.decode(chunk, { stream: true }));
        bytesRead += chunk.length;
        if (isEnough(bytesRead)) return;
      }
    }
    if (bytesRead > 0) write(null);
  }
}
