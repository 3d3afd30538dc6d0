// Shared by the commands that open a mall's database without serving it.
import type { PublishingCheck } from '../../server/platform/canvas-checker';
import { SetupError } from '../../server/platform/errors/setup-error';
import type { Command } from '../commands/command';

export type MallCommand = (needs: { checkCanvas: PublishingCheck }) => Command;

export const MALL_OPTIONS = {
  data: { type: 'string', default: 'volute-data' },
  demo: { type: 'boolean', default: false },
} as const;

export const MALL_HELP = `  --data DIR  Folder of the embedded database; default volute-data. Stop the server first
  --demo      Act on the demo mall

Environment:
  DATABASE_URL  Use this PostgreSQL database instead of the embedded one`;

interface OpenOptions {
  data: string;
  demo: boolean;
  checkCanvas: PublishingCheck;
  /** Pass it for work that makes no sense in a new mall, so that a mistyped folder is refused instead of made. */
  mustExist?: boolean;
}

/** None of these commands sends mail. */
const NO_SENDER = 'volute@localhost';

export async function withOpenMall<Result>(
  { data, mustExist, ...where }: OpenOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  // Loaded here, so that the other commands start without the server.
  const [{ openMall }, { withMall }, { embeddedFolder, holdsDatabase }] = await Promise.all([
    import('./open-mall'),
    import('../../server/platform/context'),
    import('../../server/platform/database/embedded'),
  ]);
  const folder = embeddedFolder(data, where.demo);
  const isNew = !process.env.DATABASE_URL && !holdsDatabase(folder);
  if (isNew && mustExist) throw new SetupError(`${folder} holds no mall. Check --data and --demo.`);
  const { mall, connection } = await openMall({
    ...where,
    resetDemo: false,
    dataFolder: data,
    contactEmail: NO_SENDER,
  });
  if (isNew) console.error(`Made a new mall in ${folder}.`);
  try {
    return await withMall(mall, work);
  } finally {
    await connection.close();
  }
}
