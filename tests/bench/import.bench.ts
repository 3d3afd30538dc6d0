// The built `volute import` on a new embedded database, with a small and a large catalogue.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeCsv } from '../../services/contract/csv';
import { CLI } from '../support/command';
import { scratchFolder } from '../support/scratch-folder';
import { report } from './report';

const SIZES = [10_000, 100_000];
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

const PUMPS = 50;
const KINDS = [
  ['Impeller', '叶轮'],
  ['Volute liner', '蜗壳护套'],
  ['Throatbush', '前护板'],
  ['Shaft sleeve', '轴套'],
  ['Lantern ring', '水封环'],
];

/** Products of two variants each. The first are the pumps that the others fit. */
function variantRow(index: number) {
  const product = Math.floor(index / 2);
  const [kind, chinese] = KINDS[product % KINDS.length] ?? [];
  const dollars = 20 + (index % 9000) + 0.5;
  return {
    'Part number': `BN.${String(index).padStart(6, '0')}-${index % 97}`,
    'Product code': `P-${product}`,
    'Name (en)': `${kind} ${product}`,
    'Name (zh)': `${chinese} ${product}`,
    Shop: `Works ${product % 5}`,
    Category: `Spares > ${kind} > Size ${product % 12}`,
    Options: `Material: ${index % 2 ? 'Rubber' : 'High chrome'}`,
    Stock: index % 200,
    'Price (USD)': dollars,
    'Price (CNY)': dollars * 7,
    'Price (EUR)': dollars - 2,
    'Price (RUB)': dollars * 90,
    'Price (CLP)': dollars * 900,
    Weight: 1.5 + (index % 300),
    'Lead time': index % 4 ? '' : 30,
    'HS code': '8413.91',
    Origin: 'CN',
    Fits: product < PUMPS ? '' : `P-${product % PUMPS}`,
    Replaces: index % 10 ? '' : `OLD-${index}`,
  };
}

const catalogueOf = (rows: number) =>
  writeCsv([
    Object.keys(variantRow(0)),
    ...Array.from({ length: rows }, (_, index) => Object.values(variantRow(index))),
  ]);

async function measure(cwd: string, args: string[]) {
  const start = performance.now();
  // Without the caller's environment, whose DATABASE_URL could name a real mall.
  const { stderr } = await promisify(execFile)(process.execPath, ['--import', REPORT_PEAK, CLI, ...args], {
    cwd,
    env: {},
  });
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
  };
}

const STEPS = {
  'Import CSV into an empty mall': ['import', 'catalogue.csv'],
  'Export XLSX': ['export', 'catalogue.xlsx'],
  'Import that XLSX, with no change': ['import', 'catalogue.xlsx'],
};

const { newFile } = scratchFolder();

test('importing and exporting a catalogue of two sizes', async () => {
  const lines = [];
  for (const rows of SIZES) {
    const folder = newFile();
    await mkdir(folder);
    await writeFile(join(folder, 'catalogue.csv'), catalogueOf(rows));
    // Creating the database is not part of an import.
    await measure(folder, ['export', 'template.csv']);
    for (const [step, args] of Object.entries(STEPS)) {
      const { seconds, megabytes } = await measure(folder, args);
      expect(megabytes).toBeGreaterThan(0);
      lines.push({
        Step: step,
        Rows: rows.toLocaleString('en'),
        Seconds: seconds.toFixed(1),
        'ms a row': ((1000 * seconds) / rows).toFixed(2),
        'Peak memory, MiB': Math.round(megabytes),
      });
    }
  }
  report('Import and export, the whole process with its embedded database', lines);
});
