import { CONTRACT_LIMITS } from '../../../contract/staff/contract-prices';
import { readTable } from '../../platform/spreadsheets/read-table';
import { fieldOf } from './columns';

export const parseContractFile = async (file: Blob) => ({
  table: await readTable(file, CONTRACT_LIMITS, (text) => fieldOf(text) !== undefined),
});
