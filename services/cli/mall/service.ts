// The two things that `volute serve` can run: the bundled mall, or a storefront that forwards to an existing
// server.
import type { ApiBases } from '../../contract/site/api-bases';
import type { SiteSettings } from '../../contract/site/site-settings';
import { createApp, jobs, queues } from '../../server/api/app';
import { saveVisits } from '../../server/content/favourites/visits';
import { withMall } from '../../server/platform/context';
import { removeUnusedUploads } from '../../server/people/uploads/clean-up';
import type { Job } from '../../server/platform/jobs';
import { MINUTE } from '../../server/platform/durations';
import { SetupError } from '../../server/platform/errors/setup-error';
import { createForwarder } from '../../server/platform/http/forward';
import { createBaseApp, type App, type BaseAppOptions } from '../../server/platform/http/middleware';
import { createStorefront, type Site } from '../../server/platform/storefront/serve-storefront';
import { startJobs } from '../../server/platform/jobs';
import { startWorkers } from '../../server/platform/queue/worker';
import { reportTo } from '../../server/platform/log';
import { withoutMissingAccounts } from './demo-accounts';
import { openMall, type MallOptions, type OpenMall } from './open-mall';

interface Service {
  app: App;
  /** Lines to print when the server starts. */
  notes: string[];
  onListening?: (origin: string) => void;
  /** Resolves, with the reason, if the service cannot go on. */
  failed?: Promise<Error> | undefined;
  stop: () => Promise<void>;
}

function startupNotes({ demo }: SiteSettings): string[] {
  if (demo) {
    const accounts = demo.accounts.map(
      ({ email, role, market }) => `  ${email.padEnd(26)} ${role.padEnd(9)} market ${market}`,
    );
    return ['', `Demo accounts, all with the password ${demo.password}`, ...accounts];
  }
  return process.env.SMTP_URL
    ? []
    : ['', 'SMTP_URL is not set: no mail goes out, so buyers cannot register.'];
}

const OLDER_DEMO =
  'This demo data lacks some accounts of the current demo. --reset erases it and makes it anew.';

const maintenance = ({ connection: { maintain } }: OpenMall): Job[] =>
  maintain ? [{ name: 'vacuum and checkpoint', everyMs: 10 * MINUTE, run: maintain }] : [];

export async function startMall(
  options: Omit<MallOptions, 'contactEmail' | 'reportError'>,
  site: Site,
  appOptions: Required<BaseAppOptions>,
): Promise<Service> {
  console.log('Opening the database. The first start takes a little longer.');
  const open = await openMall({
    ...options,
    contactEmail: site.settings.email,
    publicPages: site.settings.publicPages,
    reportError: reportTo(appOptions.log),
  });
  if (site.settings.publicUrl) open.mall.origin = new URL(site.settings.publicUrl).origin;
  const settings = await withMall(open.mall, () => withoutMissingAccounts(site.settings));
  const lacksAccounts = settings.demo?.accounts.length !== site.settings.demo?.accounts.length;
  const stopJobs = startJobs(open.mall, [...jobs, removeUnusedUploads(site.settings), ...maintenance(open)]);
  const stopWorkers = startWorkers(open.mall, queues);
  const saveLastVisits = () =>
    withMall(open.mall, saveVisits).catch((error: unknown) => open.mall.reportError('saving history', error));
  return {
    app: createApp(open.mall, { ...site, settings }, appOptions),
    notes: [...startupNotes(settings), ...(lacksAccounts ? ['', OLDER_DEMO] : [])],
    onListening(origin) {
      open.mall.origin ??= origin;
    },
    failed: open.connection.stopped?.then(
      ({ message }) =>
        new SetupError(
          `${message}\n` +
            'Every change that was confirmed is on disk. Remove the cause, such as a full disk, and start again.',
        ),
    ),
    async stop() {
      await Promise.all([stopJobs(), stopWorkers()]).then(saveLastVisits).finally(open.connection.close);
    },
  };
}

export const startForwarding = (
  bases: ApiBases,
  site: Site,
  appOptions: Required<BaseAppOptions>,
): Service => ({
  app: createBaseApp(appOptions)
    .route('/', createForwarder(bases, reportTo(appOptions.log)))
    .route('/', createStorefront(site)),
  notes: [
    `Calls to /api/ go to ${bases.apiBase}/`,
    ...(bases.canvasApiBase ? [`Canvas calls go to ${bases.canvasApiBase}/`] : []),
    ...(site.settings.publicPages ? ['There are no public pages: they need the bundled mall.'] : []),
  ],
  stop: async () => {},
});
