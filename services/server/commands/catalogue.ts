import { basename, extname } from 'node:path';
import { TABLE_FORMATS } from '../../contract/catalogue-files';
import { ExitCode, readArgs, UsageError } from './command';
import { inMall, MALL_HELP, MALL_OPTIONS, type MallCommand } from './in-mall';

const IMPORT_HELP = `Usage: volute import FILE [--dry-run] [options]

Adds and updates products from a CSV or XLSX file, all or nothing. An export shows the columns.

  --dry-run   Only show what would change
${MALL_HELP}`;

const EXPORT_HELP = `Usage: volute export [FILE] [options]

Writes the catalogue to a new file that ends in .xlsx or .csv; default catalogue.xlsx. The export of an
empty mall is a template.

${MALL_HELP}`;

export const importCommand: MallCommand = ({ checkCanvas }) => ({
  name: 'import',
  summary: 'Read the catalogue from a spreadsheet',
  help: IMPORT_HELP,
  async run(args) {
    const options = { ...MALL_OPTIONS, 'dry-run': { type: 'boolean', default: false } } as const;
    const { values, positionals } = readArgs({ args, options, allowPositionals: true });
    const [path, ...others] = positionals;
    if (path === undefined || others.length > 0) throw new UsageError('Name one CSV or XLSX file.');

    const { importFrom, openFile } = await import('../catalogue-files/terminal');
    const file = await openFile(path);
    const isSound = await inMall({ ...values, checkCanvas }, () =>
      importFrom(file, basename(path), values['dry-run']),
    );
    return isSound ? ExitCode.ok : ExitCode.failed;
  },
});

export const exportCommand: MallCommand = ({ checkCanvas }) => ({
  name: 'export',
  summary: 'Write the catalogue to a spreadsheet',
  help: EXPORT_HELP,
  async run(args) {
    const { values, positionals } = readArgs({ args, options: MALL_OPTIONS, allowPositionals: true });
    const [path = 'catalogue.xlsx', ...others] = positionals;
    const format = TABLE_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
    if (!format || others.length > 0) throw new UsageError('Name one file that ends in .xlsx or .csv.');

    const { exportTo } = await import('../catalogue-files/terminal');
    await inMall({ ...values, checkCanvas }, () => exportTo(path, format));
    return ExitCode.ok;
  },
});
