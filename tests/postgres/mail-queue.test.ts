import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { db, now } from '../../services/server/platform/context';
import { later, SECOND } from '../../services/server/platform/durations';
import { mailQueue } from '../../services/server/platform/queue/mail-queue';
import { queuedJobs } from '../../services/server/platform/queue/table';
import { startMall } from '../support/mall';
import { startPgBouncer } from '../support/pgbouncer';
import { scratchFolder } from '../support/scratch-folder';
import { startServer } from '../support/server-process';

const { folder } = scratchFolder();

const direct = async (url: string) => ({ url, stop: async () => {} });

test.each([
  ['directly', direct],
  ['through PgBouncer', startPgBouncer],
])(
  'mail that was queued while no server ran is delivered once by two that connect %s',
  async (_how, connect) => {
    const mall = await startMall({ demo: false });
    onTestFinished(() => mall.close());
    const received = [];
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      onRcptTo: ({ address }, _, done) => done(void received.push(address)),
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => smtp.close());

    const recipients = Array.from({ length: 30 }, (_, index) => `buyer-${100 + index}@example.com`);
    for (const to of recipients)
      await mall.run(() => mailQueue.add({ to, subject: 'Paid', text: '' }, { runAt: later(now(), SECOND) }));

    const entrance = await connect(mall.databaseUrl);
    onTestFinished(() => entrance.stop());
    const env = {
      DATABASE_URL: entrance.url,
      SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
      MAIL_FROM: 'mall@example.com',
    };
    const servers = await Promise.all([1, 2].map(() => startServer([], { cwd: folder, env })));
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));

    await expect.poll(() => mall.run(() => db().$count(queuedJobs)), { timeout: 40_000 }).toBe(0);
    expect(received.toSorted((a, b) => a.localeCompare(b))).toEqual(recipients);
    expect(await Promise.all(servers.map((server) => server.stop('SIGTERM')))).toEqual([0, 0]);
  },
);
