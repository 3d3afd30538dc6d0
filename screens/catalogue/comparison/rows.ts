// Lines up the facts of several products.

export interface Fact {
  name: string;
  value: string;
}

export interface Row {
  key: string;
  name: string;
  /** One for each product. Empty where it states nothing. */
  values: string[];
  differs: boolean;
}

/** Spacing makes no difference: "25 mm" is "25mm". In a value, case does, since mW is not MW. */
const withoutSpaces = (text: string) => text.replaceAll(/\s/g, '');

/** A row for each name that any product has, in the order in which they first appear. A name may repeat in a product. */
export function alignFacts(factsOfEach: Fact[][]): Row[] {
  const rows = new Map<string, Omit<Row, 'differs'>>();
  for (const [column, facts] of factsOfEach.entries()) {
    const seen = new Map<string, number>();
    for (const { name, value } of facts.filter((fact) => fact.value)) {
      const plainName = withoutSpaces(name).toLowerCase();
      seen.set(plainName, (seen.get(plainName) ?? 0) + 1);
      const key = `${plainName} ${seen.get(plainName)}`;
      const row = rows.get(key) ?? { key, name, values: factsOfEach.map(() => '') };
      row.values[column] = value;
      rows.set(key, row);
    }
  }
  return [...rows.values()].map((row) => ({
    ...row,
    differs: new Set(row.values.map(withoutSpaces)).size > 1,
  }));
}

/** A, B, C or D, which names a product in the table and on the chart. */
export const letterOf = (index: number): string => String.fromCodePoint(65 + index);
