export { Table, type Columns, type TableProps } from '../../shared/lists/table';
