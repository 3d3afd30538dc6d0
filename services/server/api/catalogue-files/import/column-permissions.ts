// A file may hold any column, such as the prices in a copywriter's export. Only a change needs the permission.
import type { Permission } from '../../../../contract/staff/permissions';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { ColumnName } from '../format/columns';

/** The same split as in the product's form. */
const NEEDED: Partial<Record<ColumnName, Permission>> = {
  price: 'prices:write',
  formerPrice: 'prices:write',
  unit: 'prices:write',
  minQuantity: 'prices:write',
  packSize: 'prices:write',
  stock: 'stock:write',
  leadTime: 'stock:write',
};

/** `held` is undefined on the command line, which may change everything. */
export function assertMayChange(column: ColumnName, held: readonly Permission[] | undefined): void {
  const needed = NEEDED[column];
  if (held && needed && !held.includes(needed)) throw new CellFault('import.notPermitted', { needed });
}
