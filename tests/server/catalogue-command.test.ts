import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/scratch-folder';
import { runVolute } from '../support/server-process';

const { folder: cwd } = scratchFolder();
const volute = (...args: string[]) => runVolute(args, { cwd });
const failure = (status: number, words: string) => ({ status, stderr: expect.stringContaining(words) });

test('imports a file into a new mall, shows a change first, refuses a fault and exports', async () => {
  writeFileSync(join(cwd, 'new.csv'), 'Part number,Name,Shop,Category,Stock\n007,Liner,Works,Spares,3');
  writeFileSync(join(cwd, 'stock.csv'), 'Part number,Stock\n007,5');
  writeFileSync(join(cwd, 'faulty.csv'), 'Part number,Stock\n007,lots');

  expect(await volute('import', 'new.csv')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Rows imported: 1'),
    stderr: expect.stringContaining('Made a new mall in'),
  });
  expect((await volute('import', 'stock.csv', '--dry-run')).stdout).toContain('Row 2, 007: Stock “3” → “5”');
  expect(await volute('import', 'faulty.csv')).toMatchObject(failure(1, 'Row 2, column B (Stock): “lots”'));
  expect(await volute('export', 'out.csv')).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain('"007","007","Liner",,3,');
});

test('settles a conflict, writes the changes, and holds an import to its dry run', async () => {
  const write = (name: string, text: string) => writeFileSync(join(cwd, name), text);
  write('edited.csv', readFileSync(join(cwd, 'out.csv'), 'utf8').replace('"Liner",,3,', '"Liner",,10,'));
  write('count.csv', 'Part number,Stock\n007,1');
  expect((await volute('import', 'edited.csv', '--dry-run')).stdout).toContain('  Stock: 1');
  await volute('import', 'count.csv');

  expect(await volute('import', 'edited.csv')).toMatchObject(failure(1, 'Stock was “3”, and is now “1”'));
  expect(await volute('import', 'edited.csv', '--dry-run')).toMatchObject(failure(1, 'Conflict in E2'));
  expect(
    await volute('import', 'edited.csv', '--settle', 'E2=merged', '--changes', 'changes.csv'),
  ).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, 'changes.csv'), 'utf8')).toContain('2,"007","Stock","1","8",');
}, 120_000);

test('names what is wrong with its arguments', async () => {
  expect(await volute('import', 'none.csv')).toMatchObject(failure(1, 'no such file'));
  expect(await volute('import', 'new.csv', '--settle', 'mine')).toMatchObject(failure(2, 'E12=file'));
  expect(await volute('export', 'out.pdf')).toMatchObject(failure(2, '.xlsx or .csv'));
});

test('a command that needs a mall refuses a mistyped folder, and makes none there', async () => {
  for (const command of ['keys list', 'staff reset you@example.com'])
    expect(await volute(...command.split(' '), '--data', 'typo')).toMatchObject(failure(1, 'holds no mall'));
  expect(existsSync(join(cwd, 'typo'))).toBe(false);
});
