import { readMeasure } from './measures';

test.each([
  ['370 mm', 'en', 370, 370, 'mm'],
  ['370MM', 'en', 370, 370, 'mm'],
  ['0.37 m', 'en', 370, 370, 'm'],
  ['1,200 mm', 'en', 1200, 1200, 'mm'],
  ['1,200 m', 'fr', 1200, 1200, 'm'],
  ['1.200 mm', 'es', 1200, 1200, 'mm'],
  ['1\u202f200,5 кг', 'ru', 1200.5, 1200.5, 'kg'],
  ['１２０毫米', 'zh', 120, 120, 'mm'],
  ['Ø 370 mm', 'en', 370, 370, 'mm'],
  ['6"', 'en', 152.4, 152.4, 'in'],
  ['6″', 'en', 152.4, 152.4, 'in'],
  ['3/4 in.', 'en', 19.05, 19.05, 'in'],
  ['1 1/2"', 'en', 38.1, 38.1, 'in'],
  ['1-1/2"', 'en', 38.1, 38.1, 'in'],
  ['1½″', 'en', 38.1, 38.1, 'in'],
  ['40–120 m³/h', 'en', 40, 120, 'm³/h'],
  ['40 m3/h - 120 m3/h', 'en', 40, 120, 'm³/h'],
  ['10 to 20 l/s', 'en', 36, 72, 'L/s'],
  ['от 40 до 120 м³/ч', 'ru', 40, 120, 'm³/h'],
  ['500 mm – 2 m', 'en', 500, 2000, 'm'],
  ['−20…+80 °C', 'en', -20, 80, '°C'],
  ['≤ 212 °F', 'en', 100, 100, '°F'],
  ['1450 min⁻¹', 'en', 1450, 1450, 'rpm'],
  ['400V', 'en', 400, 400, 'V'],
  ['16 A', 'en', 16, 16, 'A'],
  ['72%', 'en', 72, 72, '%'],
  ['5', 'en', 5, 5, ''],
])('%s in %s is a measure', (text, locale, low, high, symbol) => {
  expect(readMeasure(text, locale)).toMatchObject({ low, high, unit: { symbol } });
});

test.each([
  ['codes', ['316L', '42A', '304 SS', '007', '6205-2', '6/4', '6/4D-AH', 'NH-100', 'IP68', 'DN100', 'M16']],
  ['several numbers', ['380/660 V', '50/60 Hz', '100 x 200 mm', '10 kg - 20 mm', '1.2.3 mm']],
  ['other texts', ['n/a', '', `${'1 '.repeat(5000)}mm`]],
])('%s are no measures', (_kind, texts) => {
  expect(texts.filter((text) => readMeasure(text, 'en'))).toEqual([]);
});
