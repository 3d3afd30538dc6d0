// The built `volute import` on a new embedded database, with a small and a large catalogue.
// Alone: npm run build:cli && npx tsx tests/bench/import.ts
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writeCsv } from '../../services/contract/csv';

const CLI = fileURLToPath(new URL('../../dist/cli/cli.js', import.meta.url));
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

async function linesFor(rows: number): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'volute-bench-'));
  try {
    await writeFile(join(folder, 'catalogue.csv'), catalogueOf(rows));
    // Creating the database is not part of an import.
    await measure(folder, ['export', 'template.csv']);
    const lines = [];
    for (const [step, args] of Object.entries(STEPS)) {
      const { seconds, megabytes } = await measure(folder, args);
      const perRow = ((1000 * seconds) / rows).toFixed(2);
      lines.push(
        `| ${step} | ${rows.toLocaleString('en')} | ${seconds.toFixed(1)} | ${perRow} | ${Math.round(megabytes)} |`,
      );
    }
    return lines;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A Markdown table. Time and memory are those of the whole process, database included. */
export async function benchImport(): Promise<string> {
  const lines = [
    '| Step | Rows | Seconds | ms per row | Peak memory (MiB) |',
    '| --- | ---: | ---: | ---: | ---: |',
  ];
  for (const rows of SIZES) lines.push(...(await linesFor(rows)));
  return lines.join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(await benchImport());
