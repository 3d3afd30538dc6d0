import { serveReader } from '../../../platform/spreadsheets/on-thread';
import { parsePumpFile } from './parse-file';

serveReader(parsePumpFile);
