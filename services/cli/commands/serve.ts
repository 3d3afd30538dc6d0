import { siteSettings, type SiteSettings } from '../../contract/site/site-settings';
import type { BlockReader, PublishingCheck } from '../../server/platform/canvas-checker';
import { clientAddressBehind } from '../../server/platform/http/client-address';
import { listen } from '../../server/platform/http/listen';
import { readSettings } from '../../server/platform/storefront/settings-file';
import { createLog } from '../../server/platform/log';
import { API_HELP, API_OPTIONS, readBases } from './api-options';
import { ExitCode, readArgs, UsageError, type Command } from './command';

const HELP = `Usage: volute serve [options]

Serves the storefront at /pc/ and its API at /api.

  --demo           Serve the demo mall, whose data is kept apart from a real mall's
  --reset          With --demo: make the demo data anew
  --port PORT      Default 3000; 0 takes any free port
  --host HOST      Default 127.0.0.1; 0.0.0.0 serves other machines too
  --data DIR       Folder of the embedded database; default volute-data
  --settings FILE  The site's name, contacts and look, as JSON

To serve only the storefront, and forward /api to an existing server:
${API_HELP}

Environment:
  DATABASE_URL     Use this PostgreSQL database instead of the embedded one
  SMTP_URL         Mail server, such as smtp://user:password@host:587
  MAIL_FROM        Sender of mail; default the "email" setting
  TRUST_PROXY      Proxies whose X-Forwarded-For is believed, such as loopback or 10.0.0.0/8
  WEBHOOK_ALLOW    Private addresses that webhooks may go to, in the same form
  LOG_LEVEL        info, warn, error or silent; default info, and warn with --demo`;

const OPTIONS = {
  ...API_OPTIONS,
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

async function loadSettings(
  demo: boolean,
  file: string | undefined,
  themeTokens: string[],
): Promise<SiteSettings> {
  const base = demo ? (await import('../../demo/settings')).demoSettings : siteSettings.parse({});
  return file === undefined ? base : readSettings(file, base, themeTokens);
}

/** Resolves on SIGINT or SIGTERM. The listeners are never removed, because under npm one Ctrl+C arrives twice. */
const stopSignal = () =>
  new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(signal));
  });

interface ServeParts {
  storefrontFolder: string;
  /** The built module that renders public pages. */
  renderer: string;
  checkCanvas: PublishingCheck;
  readBlocks: BlockReader;
  /** The names that the `theme` setting may hold. */
  themeTokens: string[];
}

export const serveCommand = ({
  storefrontFolder,
  renderer,
  checkCanvas,
  readBlocks,
  themeTokens,
}: ServeParts): Command => ({
  name: 'serve',
  summary: 'Serve the mall',
  help: HELP,
  async run(args) {
    const { values } = readArgs({ args, options: OPTIONS });
    const port = readPort(values.port);
    const bases = readBases(values);
    if (bases && (values.demo || values.reset))
      throw new UsageError('--api serves no mall of its own: leave out --demo and --reset.');

    const { LOG_LEVEL, TRUST_PROXY = '' } = process.env;
    const log = createLog(LOG_LEVEL || (values.demo ? 'warn' : 'info'));
    const appOptions = { log, addressOf: clientAddressBehind(TRUST_PROXY) };
    const site = {
      folder: storefrontFolder,
      renderer,
      settings: await loadSettings(values.demo, values.settings, themeTokens),
    };

    // Loaded here, so that the other commands start without the server.
    const { startForwarding, startMall } = await import('../mall/service');
    const service = bases
      ? startForwarding(bases, site, appOptions)
      : await startMall(
          { demo: values.demo, resetDemo: values.reset, dataFolder: values.data, checkCanvas, readBlocks },
          site,
          appOptions,
        );
    const stopping = stopSignal();
    try {
      const { origin, close } = await listen(service.app, values.host, port);
      service.onListening?.(origin);
      const addresses = [
        `Volute is running at ${origin}/pc/`,
        `Its page workbench is at ${origin}/workbench/`,
      ];
      console.log([...addresses, ...service.notes, ''].join('\n'));
      log.info({ origin }, 'started');
      const cause = await Promise.race([stopping, service.failed ?? stopping]);
      if (typeof cause === 'string') log.info({ signal: cause }, 'stopping');
      await close();
      if (cause instanceof Error) throw cause;
    } finally {
      await service.stop();
    }
    log.info('stopped');
    return ExitCode.ok;
  },
});
