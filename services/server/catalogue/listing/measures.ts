// Numbers with units, as people write them in technical data: 370 mm, 1 200,5 кг, 40–120 m³/h, 1 1/2", ≤ 80 °C.
import { readTypedNumber } from '../../../../i18n/typed-number';
import { findUnit, toBaseUnit, type Unit } from './units';

export interface Measure {
  /** In the base unit of the dimension. They are equal unless a range was written. */
  low: number;
  high: number;
  unit: Unit;
  /** What stands before the number, such as Ø or ≤. */
  qualifier: string;
}

const LONGEST_MEASURE = 60;

const QUALIFIER = String.raw`[Øø⌀ΦφФ≤≥<>~≈]|<=|>=|(?:max|min|approx|макс|мин)\.?|up to|from|от|до|de|约`;
const NUMBER = String.raw`[-+]?(?:(?:\d+[ -])?\d\d?/\d\d?(?!\d)|\d+(?:[.,'’ ]\d+)*|[.,]\d+)`;
const TO = String.raw`[-–—~]|\.{2,3}|to|à|a|до|至|到`;
const START = `^(?<qualifier>${QUALIFIER})? ?(?<first>${NUMBER})`;
const SINGLE = new RegExp(`${START}(?<unitText>\\D.*)?$`, 'iu');
const RANGE = new RegExp(
  `${START}(?<firstUnitText>\\D.*?)?? ?(?:${TO}) ?(?<second>${NUMBER})(?<unitText>\\D.*)?$`,
  'iu',
);
const FRACTION = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/;

/** A bare 6/4 is the size of a pump, so only inches are read as fractions. */
function readNumber(text: string, unit: Unit, locale: string): number | undefined {
  const [, whole = 0, numerator, denominator] = FRACTION.exec(text) ?? [];
  if (!numerator) return readTypedNumber(text.replace(/^\+/, ''), locale);
  const fraction = Number(numerator) / Number(denominator);
  return unit.symbol === 'in' && fraction < 1 ? Number(whole) + fraction : undefined;
}

/** Grades and codes such as 316L, 42A, 007 and 6205-2 only look like measures. */
const isCode = (text: string, unit: Unit, isRange: boolean) =>
  /^\d+[LAHGTN]$/.test(text) || (unit.symbol === '' && (isRange || /^0\d/.test(text)));

function readAs(form: RegExp, text: string, locale: string): Measure | undefined {
  const { qualifier = '', first, firstUnitText, second, unitText = '' } = form.exec(text)?.groups ?? {};
  const unit = findUnit(unitText);
  const firstUnit = firstUnitText ? findUnit(firstUnitText) : unit;
  if (!first || !unit || firstUnit?.dimension !== unit.dimension) return undefined;
  if (isCode(text, unit, second !== undefined)) return undefined;

  const from = readNumber(first, firstUnit, locale);
  const to = second ? readNumber(second, unit, locale) : from;
  if (from === undefined || to === undefined) return undefined;
  const ends = [toBaseUnit(from, firstUnit), toBaseUnit(to, unit)];
  return { low: Math.min(...ends), high: Math.max(...ends), unit, qualifier };
}

/** Returns undefined for any other text. `locale` is that of the text, and decides forms like 1,500. */
export function readMeasure(written: string, locale: string): Measure | undefined {
  if (written.length > LONGEST_MEASURE) return undefined;
  const text = written
    .replaceAll(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .replaceAll(/−(?=\d)/g, '-')
    .replaceAll(/\s+/g, ' ')
    .trim();
  return readAs(SINGLE, text, locale) ?? readAs(RANGE, text, locale);
}

/** What follows the last number, as in "м³/ч". */
export const unitWrittenIn = (text: string): string => /^.*\d\s+(\D.*)$/.exec(text)?.[1] ?? '';
