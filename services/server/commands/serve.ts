import { siteSettings, type SiteSettings } from '../../contract/site-settings';
import type { Job } from '../area';
import type { PublishingCheck } from '../canvases/canvas-checker';
import { MINUTE } from '../durations';
import { listen } from '../http/listen';
import { readSettings } from '../site/settings-file';
import { startJobs } from '../system/jobs';
import type { OpenMall } from '../system/open-mall';
import { ExitCode, readArgs, UsageError, type Command } from './command';

const HELP = `Usage: volute serve [options]

Serves the storefront at /pc/ and its API at /api.

  --demo           Serve the demo mall, whose data is kept apart from a real mall's
  --reset          With --demo: make the demo data anew
  --port PORT      Default 3000; 0 takes any free port
  --host HOST      Default 127.0.0.1; 0.0.0.0 serves other machines too
  --data DIR       Folder of the embedded database; default volute-data
  --settings FILE  The site's name, contacts and look, as JSON

Environment:
  DATABASE_URL     Use this PostgreSQL database instead of the embedded one
  SMTP_URL         Mail server, such as smtp://user:password@host:587
  MAIL_FROM        Sender of mail; default the "email" setting`;

const OPTIONS = {
  demo: { type: 'boolean', default: false },
  reset: { type: 'boolean', default: false },
  port: { type: 'string', default: '3000' },
  host: { type: 'string', default: '127.0.0.1' },
  data: { type: 'string', default: 'volute-data' },
  settings: { type: 'string' },
} as const;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageError(`--port takes a number from 0 to 65535, not “${text}”.`);
}

async function loadSettings(demo: boolean, file: string | undefined): Promise<SiteSettings> {
  const base = demo ? (await import('../demo/settings')).demoSettings : siteSettings.parse({});
  return file === undefined ? base : readSettings(file, base);
}

function greeting(origin: string, { demo }: SiteSettings): string {
  const lines = [`Volute is running at ${origin}/pc/`];
  if (demo) {
    lines.push('', `Demo accounts, all with the password ${demo.password}`);
    lines.push(
      ...demo.accounts.map(
        ({ email, role, market }) => `  ${email.padEnd(26)} ${role.padEnd(9)} market ${market}`,
      ),
    );
  } else if (!process.env.SMTP_URL) {
    lines.push('', 'SMTP_URL is not set: no mail goes out, so buyers cannot register.');
  }
  return `${lines.join('\n')}\n`;
}

const maintenance = ({ connection: { maintain } }: OpenMall): Job[] =>
  maintain ? [{ name: 'vacuum and checkpoint', everyMs: 10 * MINUTE, run: maintain }] : [];

/** The listeners stay: under npm, one Ctrl+C arrives twice. */
const stopSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });

interface ServeParts {
  storefrontFolder: string;
  checkCanvas: PublishingCheck;
}

export const serveCommand = ({ storefrontFolder, checkCanvas }: ServeParts): Command => ({
  name: 'serve',
  summary: 'Serve the mall',
  help: HELP,
  async run(args) {
    const { values } = readArgs({ args, options: OPTIONS });
    const port = readPort(values.port);
    const settings = await loadSettings(values.demo, values.settings);

    console.log('Opening the database. The first start takes a little longer.');
    // Loaded here, so that the other commands start without the server.
    const [{ createApp, jobs }, { openMall }] = await Promise.all([
      import('../app'),
      import('../system/open-mall'),
    ]);
    const open = await openMall({
      demo: values.demo,
      resetDemo: values.reset,
      dataFolder: values.data,
      contactEmail: settings.email,
      checkCanvas,
    });
    const stopping = stopSignal();
    const stopJobs = startJobs(open.mall, [...jobs, ...maintenance(open)]);
    try {
      const listener = await listen(
        createApp(open.mall, { folder: storefrontFolder, settings }),
        values.host,
        port,
      );
      console.log(greeting(listener.origin, settings));
      await stopping;
      await listener.close();
    } finally {
      await stopJobs();
      await open.connection.close();
    }
    return ExitCode.ok;
  },
});
