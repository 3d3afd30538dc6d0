import { serveBackups } from '../backup/backup-socket';
import { withMall, type Mall } from '../../server/platform/context';
import type { Connection } from '../../server/platform/database/database';
import { embeddedFolder, openEmbedded } from '../../server/platform/database/embedded';
import { UnknownSchemaError } from '../../server/platform/database/migrate';
import { openPostgres } from '../../server/platform/database/postgres';
import { consoleMailer, missingMailer, smtpMailer, type Mailer } from '../../server/platform/mailer';
import { SetupError } from '../../server/platform/errors/setup-error';
import { install } from './install';
import { reportToConsole } from '../../server/platform/errors/report-error';
import { addressList } from '../../server/platform/http/client-address';

export interface MallOptions extends Pick<Mall, 'publicPages' | 'checkCanvas' | 'readBlocks'> {
  demo: boolean;
  /** Erases the demo's data before opening. */
  resetDemo: boolean;
  dataFolder: string;
  /** The sender of mail, unless MAIL_FROM names one. */
  contactEmail: string;
  reportError?: Mall['reportError'];
}

export interface OpenMall {
  mall: Mall;
  connection: Connection;
}

function chooseMailer({ demo, contactEmail }: MallOptions): Mailer {
  const { SMTP_URL, MAIL_FROM } = process.env;
  if (demo) return consoleMailer;
  if (!SMTP_URL) return missingMailer;
  const from = MAIL_FROM || contactEmail;
  if (!from) throw new SetupError('Mail needs a sender: set MAIL_FROM, or “email” in the settings.');
  return smtpMailer(SMTP_URL, from);
}

/** Opens the database that DATABASE_URL names, or else the embedded one, and makes it ready. */
export async function openMall(options: MallOptions): Promise<OpenMall> {
  const { demo, resetDemo, dataFolder, checkCanvas, reportError = reportToConsole } = options;
  const url = process.env.DATABASE_URL;
  if (resetDemo && (url || !demo)) {
    throw new SetupError('--reset erases only the embedded demo: it needs --demo, and no DATABASE_URL.');
  }
  const mailer = chooseMailer(options);
  const isWebhookAddressAllowed = addressList('WEBHOOK_ALLOW', process.env.WEBHOOK_ALLOW ?? '');
  const folder = embeddedFolder(dataFolder, demo);
  const connection = url
    ? await openPostgres(url)
    : await serveBackups(folder, await openEmbedded(folder, { erase: resetDemo }));

  const { database } = connection;
  const mall: Mall = {
    database,
    demo,
    publicPages: options.publicPages,
    mailer,
    isWebhookAddressAllowed,
    checkCanvas,
    readBlocks: options.readBlocks,
    clock: () => new Date(),
    reportError,
  };
  try {
    await withMall(mall, install);
    return { mall, connection };
  } catch (error) {
    await connection.close();
    const isOutdatedDemo = error instanceof UnknownSchemaError && demo && !url;
    if (!isOutdatedDemo) throw error;
    console.log('The demo data is from another version of Volute. Making it anew…');
    return openMall({ ...options, resetDemo: true });
  }
}
