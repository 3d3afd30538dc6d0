// A table has room for a few attributes. It shows those that tell its rows apart.
import type { Viewer } from '../../people/accounts/viewer';
import type { AttributeCatalogue } from './attributes';
import type { IndexedVariant } from './segment';
import type { Survey } from './survey';

const MAX_COLUMNS = 3;
const MIN_FILLED_SHARE = 0.5;
/** On average. Longer texts are left to the product's page. */
const MAX_CELL_LENGTH = 30;

const isShort = ({ values }: Survey) =>
  values.reduce((length, { value }) => length + value.key.length, 0) <= values.length * MAX_CELL_LENGTH;

/** A text that each product has to itself, such as its model, seldom says more than the row's name. */
const isName = ({ attribute, unit, values, unfiltered }: Survey) =>
  !attribute.isOption && !unit && values.length === unfiltered;

/**
 * Whether an attribute varies is judged before the filters, so the columns stay as the buyer narrows the list and turns
 * its pages. What is filtered or sorted by comes first in the choice, so that the buyer can check it.
 */
export function chooseColumns(surveys: Survey[], rowCount: number, askedKeys: string[]): Survey[] {
  const isAsked = ({ attribute }: Survey) => askedKeys.includes(attribute.key);
  const filled = surveys.filter((survey) => survey.count >= rowCount * MIN_FILLED_SHARE && isShort(survey));
  const varied = filled.filter(({ values }) => values.length > 1);
  // When a search finds one part, nothing varies, and its first attributes describe it.
  const best = (varied.length > 0 ? varied : filled).toSorted(
    (a, b) => Number(isName(a)) - Number(isName(b)),
  );
  const chosen = [...new Set([...surveys.filter(isAsked), ...best])].slice(0, MAX_COLUMNS);
  return surveys.filter((survey) => chosen.includes(survey));
}

/** An option that has no column is still shown, since nothing else may tell two variants apart. */
export function cellsOf(
  variant: IndexedVariant,
  columns: Survey[],
  attributes: AttributeCatalogue,
  viewer: Viewer,
) {
  const values = variant.valueIds.flatMap((id) => attributes.values[id] ?? []);
  const namesOf = (some: typeof values) => some.map(({ name }) => viewer.translate(name));
  const options = values.slice(0, variant.optionCount);
  return {
    cells: columns.map((column) =>
      namesOf(values.filter(({ attribute }) => attribute === column.attribute)).join(', '),
    ),
    otherOptions: namesOf(
      options.filter(({ attribute }) => columns.every((column) => column.attribute !== attribute)),
    ),
  };
}
