import { serveReader } from '../../platform/spreadsheets/on-thread';
import { parseCustomerFile } from './read-customer-file';

serveReader(parseCustomerFile);
