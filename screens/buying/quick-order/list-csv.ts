import { writeCsv } from '../../../services/contract/csv';
import { splitByAllocation, type Allocation } from '../../../services/contract/trade/allocations';

export interface ListedLine {
  SKU: string;
  number: number;
  productName: string;
  value?: string;
  unit?: string;
  allocations?: Allocation[];
}

const HEADINGS = ['quick.partNumber', 'quick.quantity', 'quick.name', 'quick.options'];
const DETAIL_HEADINGS = ['details.pumpTag', 'details.reference', 'details.needBy'];

/**
 * Writes a CSV file that quick order can import again, whatever the language of its headings. A line takes a row
 * for each of its allocations. The columns of details and units are there only when a line has any.
 */
export function listCsv(lines: readonly ListedLine[], t: (key: string) => string): string {
  const hasDetails = lines.some(({ allocations }) => allocations?.length);
  const hasUnits = lines.some(({ unit }) => unit);
  const headings = [
    ...HEADINGS,
    ...(hasUnits ? ['details.unit'] : []),
    ...(hasDetails ? DETAIL_HEADINGS : []),
  ];
  const rows = lines.flatMap(({ SKU, number, productName, value = '', unit = '', allocations = [] }) =>
    splitByAllocation({ number, allocations }).map((share) => [
      SKU,
      share.number,
      productName,
      value,
      ...(hasUnits ? [unit] : []),
      ...(hasDetails ? [share.pumpTag, share.reference, share.needBy] : []),
    ]),
  );
  return writeCsv([headings.map((key) => t(key)), ...rows]);
}
