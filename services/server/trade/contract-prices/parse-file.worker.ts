import { serveReader } from '../../platform/spreadsheets/on-thread';
import { parseContractFile } from './parse-file';

serveReader(parseContractFile);
