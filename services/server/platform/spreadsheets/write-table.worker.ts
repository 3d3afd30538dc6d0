import type { Cell } from '../../../contract/csv';
import type { TableFormat } from '../../../contract/staff/catalogue-files';
import { itemsIn, type Packed } from '../threads/packed';
import { serveOnThread } from '../threads/run-on-thread';
import { encodeTable } from './encode-table';

serveOnThread(([rows, format]: [Packed<Cell[]>, TableFormat]) => encodeTable(itemsIn(rows), format));
