import type { Choices, Facet } from '../../../contract/catalogue/listing';
import type { Viewer } from '../../people/accounts/viewer';
import type { Draft } from '../../platform/http/draft';
import type { AttributeCatalogue } from './attributes';
import { unitWrittenIn } from './measures';
import { valueOrder } from './order';
import type { CountedValue, Survey } from './survey';
import { findUnit, fromBaseUnit, type Unit } from './units';

const MAX_FACETS = 12;
const MAX_VALUES = 50;
/** Up to this many values are all shown, also those with a count of 0, so that none moves under the pointer. */
const FEW_VALUES = 8;
/** With nearly a value for each product, an attribute is a name or a note, such as the model. */
const MAX_DISTINCT_SHARE = 0.8;

/** A few standard sizes are quicker to tick than to type, and a few bare numbers may be grades or poles. */
const rangeUnitOf = ({ attribute, values, unit }: Survey): Unit | undefined =>
  values.length <= FEW_VALUES && (attribute.isOption || unit?.symbol === '') ? undefined : unit;

function isWorthOffering(survey: Survey): boolean {
  const { values, unfiltered, count } = survey;
  const isName = values.length > FEW_VALUES && values.length > unfiltered * MAX_DISTINCT_SHARE;
  return values.length > 1 && count > 0 && (!isName || rangeUnitOf(survey) !== undefined);
}

function rangeOf(values: CountedValue[], unit: Unit | undefined, { translate }: Viewer): Draft<Facet> {
  let [count, low, high] = [0, Infinity, -Infinity];
  for (const { value, count: items } of values) {
    if (items === 0 || !value.measure || value.measure.unit.dimension !== unit?.dimension) continue;
    [count, low, high] = [
      count + items,
      Math.min(low, value.measure.low),
      Math.max(high, value.measure.high),
    ];
  }
  // The catalogue knows how the unit is written in the viewer's language.
  const example = values.find(({ value }) => value.measure?.unit === unit)?.value;
  const written = unitWrittenIn(translate(example?.name ?? ''));
  return {
    isRange: true,
    count,
    ...(unit && count > 0 && { min: fromBaseUnit(low, unit), max: fromBaseUnit(high, unit) }),
    unit: unit?.symbol,
    unitName: written && findUnit(written) === unit ? written : unit?.symbol,
  };
}

function valuesOf(values: CountedValue[], chosen: string[], viewer: Viewer) {
  const isChosen = ({ value }: CountedValue) => chosen.includes(value.key);
  const offered = values.filter((each) => values.length <= FEW_VALUES || each.count > 0 || isChosen(each));
  const compare = valueOrder(viewer);
  const shown = offered
    .toSorted((a, b) => b.count - a.count || a.value.id - b.value.id)
    .filter((each, place) => place < MAX_VALUES || isChosen(each))
    .toSorted((a, b) => compare(a.value, b.value));
  return {
    values: shown.map(({ value, count }) => ({ key: value.key, name: viewer.translate(value.name), count })),
    omitted: offered.length - shown.length,
  };
}

/** Whatever is chosen has a facet and a name, even if this list lacks it, so that the buyer can remove it. */
export function facetsOf(
  surveys: Survey[],
  choices: Choices,
  attributes: AttributeCatalogue,
  viewer: Viewer,
): Draft<Facet>[] {
  const byKey = new Map(surveys.map((survey) => [survey.attribute.key, survey]));
  const offered = new Set(surveys.filter(isWorthOffering).slice(0, MAX_FACETS));
  const keys = surveys
    .filter((survey) => offered.has(survey) || choices.has(survey.attribute.key))
    .map(({ attribute }) => attribute.key);

  return [...new Set([...keys, ...choices.keys()])].map((key) => {
    const [survey, attribute, choice] = [byKey.get(key), attributes.find(key), choices.get(key)];
    const heading = { key, name: viewer.translate(attribute?.name ?? key) };
    const counted = survey?.values ?? [];
    if (choice && !Array.isArray(choice))
      return { ...heading, ...rangeOf(counted, findUnit(choice.unit ?? ''), viewer) };
    const unit = survey && !choice ? rangeUnitOf(survey) : undefined;
    if (unit) return { ...heading, ...rangeOf(counted, unit, viewer) };

    const { values, omitted } = valuesOf(counted, choice ?? [], viewer);
    const absent = [...new Set(choice)]
      .filter((chosen) => values.every((value) => value.key !== chosen))
      .map((chosen) => ({
        key: chosen,
        name: viewer.translate(attribute?.values.get(chosen)?.name ?? chosen),
      }));
    return { ...heading, values: [...values, ...absent], omitted };
  });
}
