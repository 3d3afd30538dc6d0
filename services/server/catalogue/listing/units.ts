// The units that technical data is written in. Those of one dimension can be compared.

export interface Unit {
  /** How a filter names it, in every language. */
  symbol: string;
  dimension: string;
  /** A number in this unit, times `factor` and plus `offset`, is in its dimension's base unit. */
  factor: number;
  offset: number;
}

/** For each symbol: its factor, and other ways to write it. */
const DIMENSIONS: Record<string, Record<string, [factor: number, ...spellings: string[]]>> = {
  length: {
    µm: [0.001, 'um', 'micron', 'microns', 'мкм', '微米'],
    mm: [1, 'мм', '毫米'],
    cm: [10, 'см', '厘米'],
    m: [1000, 'м', '米'],
    in: [25.4, '"', '″', '”', "''", 'inch', 'inches', 'po', 'pulg', 'pol', 'дюйм', '英寸', '寸'],
    ft: [304.8, 'feet', '英尺'],
  },
  mass: {
    g: [0.001, 'г', '克'],
    kg: [1, 'kgs', 'кг', '千克', '公斤'],
    t: [1000, 'т', '吨'],
    lb: [0.45359237, 'lbs', '磅'],
  },
  flow: {
    'm³/h': [1, 'm3/hr', 'м³/ч', 'м³/час', '立方米/小时'],
    'm³/min': [60, 'м³/мин'],
    'm³/s': [3600, 'м³/с'],
    'L/s': [3.6, 'л/с'],
    'L/min': [0.06, 'lpm', 'л/мин'],
    'L/h': [0.001, 'л/ч'],
    gpm: [0.22712470704, 'US gpm'],
  },
  power: { W: [0.001, 'Вт', '瓦'], kW: [1, 'кВт', '千瓦'], hp: [0.745699872], cv: [0.73549875, 'ch', 'л.с'] },
  pressure: {
    Pa: [0.00001, 'Па'],
    kPa: [0.01, 'кПа'],
    bar: [1, 'бар'],
    MPa: [10, 'МПа'],
    psi: [0.0689475729],
  },
  speed: { rpm: [1, 'r/min', 'tr/min', 'rev/min', '1/min', 'min-1', 'min⁻¹', 'об/мин', '转/分'] },
  velocity: { 'm/s': [1, 'м/с'], 'ft/s': [0.3048] },
  volume: { mL: [0.001, 'мл'], L: [1, 'л', '升'], 'm³': [1000, 'м³'] },
  voltage: { V: [1, 'В', '伏'], kV: [1000, 'кВ'] },
  current: { A: [1, 'А'] },
  frequency: { Hz: [1, 'Гц'] },
  torque: { 'N·m': [1, 'Nm', 'N.m', 'Н·м', 'Нм'], 'kN·m': [1000, 'kNm'] },
  force: { N: [1, 'Н'], kN: [1000, 'кН'] },
  density: { 'kg/m³': [1, 'кг/м³'], 'g/cm³': [1000, 't/m³', 'г/см³', 'т/м³'] },
  temperature: { '°C': [1, 'ºC', '°С'], '°F': [5 / 9, 'ºF'] },
  time: { h: [1, 'hours', 'ч', '小时'] },
  angle: { '°': [1] },
  share: { '%': [1] },
  noise: { dB: [1, 'dBA', 'dB(A)', 'дБ'] },
  brinell: { HB: [1, 'HBW', 'BHN'] },
  rockwell: { HRC: [1] },
  shoreA: { 'Shore A': [1] },
  none: { '': [1] },
};

const OFFSETS: Record<string, number> = { '°F': -160 / 9 };

/** Catalogues write KW, kw and Kw, so case does not count. */
const spellingKey = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\s|\.$/g, '');

const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).flatMap(([symbol, [factor, ...spellings]]) => {
      const unit: Unit = { symbol, dimension, factor, offset: OFFSETS[symbol] ?? 0 };
      return [symbol, ...spellings].map((spelling) => [spellingKey(spelling), unit] as const);
    }),
  ),
);

export const findUnit = (text: string): Unit | undefined => UNITS.get(spellingKey(text));

/** Conversions are rounded, so that 6 in and 152.4 mm are the same number. */
export const toBaseUnit = (number: number, { factor, offset }: Unit): number =>
  Number((number * factor + offset).toFixed(9));

export const fromBaseUnit = (number: number, { factor, offset }: Unit): number =>
  Number(((number - offset) / factor).toFixed(6));
