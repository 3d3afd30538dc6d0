import type { Cell } from '../../../contract/csv';
import type { TableFormat } from '../../../contract/staff/catalogue-files';
import { itemsIn, pack } from '../threads/packed';
import { runOnThread } from '../threads/run-on-thread';
import { encodeTable } from './encode-table';
import { spreadsheetQueue } from './on-thread';
import { url as worker } from './write-table.worker?thread';

/** Up to this length, starting a thread takes longer than writing the file. */
const FEW_ROWS = 500;

/** The first row is the header. */
export async function writeTable(rows: Iterable<Cell[]>, format: TableFormat): Promise<Buffer> {
  const packed = await pack(rows);
  if (packed.length <= FEW_ROWS) return encodeTable(itemsIn(packed), format);
  const { buffer, byteOffset, length } = await spreadsheetQueue.run(() =>
    runOnThread<Uint8Array>(worker, [packed, format]),
  );
  return Buffer.from(buffer, byteOffset, length);
}
