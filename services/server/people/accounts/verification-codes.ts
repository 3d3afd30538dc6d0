import { and, eq, gt, lt, lte, sql } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CODE_LENGTH, CODE_RESEND_SECONDS } from '../../../contract/people/account-rules';
import { Code } from '../../../contract/codes';
import { currentMall, db, now, transaction } from '../../platform/context';
import { digest } from '../../platform/digest';
import { HOUR, later, MINUTE, SECOND } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import type { Mail } from '../../platform/mailer';
import { countAttempt } from './rate-limits';
import { verificationCodes as codes } from '../../schema/people/accounts';
import type { Viewer } from './viewer';

const LIFETIME_MINUTES = 5;
const MAX_ATTEMPTS = 5;
/** With a slower mail server, the buyer is answered while the delivery goes on. */
const MAX_WAIT_FOR_MAIL_MS = 10 * SECOND;

/** A code may be typed in full-width digits, or in groups. */
const hashOf = (email: string, code: string) =>
  digest(`${email} ${code.normalize('NFKC').replaceAll(/[\s\p{Cf}]/gu, '')}`);

/** Returns false when an unused code was sent too recently to be replaced. */
async function storeCode(email: string, code: string): Promise<boolean> {
  const expiresAt = later(now(), LIFETIME_MINUTES * MINUTE);
  const fresh = { hash: hashOf(email, code), attempts: 0, expiresAt };
  const stored = await db()
    .insert(codes)
    .values({ email, ...fresh })
    .onConflictDoUpdate({
      target: codes.email,
      set: fresh,
      setWhere: lte(codes.expiresAt, later(expiresAt, -CODE_RESEND_SECONDS * SECOND)),
    })
    .returning();
  return stored.length > 0;
}

/**
 * A code bypasses the mail queue. There it would be stored readable, go into backups, and be retried after it
 * has lapsed. The buyer is at the form, and can ask again at once.
 */
async function mailCode(mail: Mail, code: string): Promise<void> {
  const { mailer, reportError } = currentMall();
  try {
    await mailer(mail);
  } catch (error) {
    reportError('mailing a verification code', error);
    await db()
      .delete(codes)
      .where(and(eq(codes.email, mail.to), eq(codes.hash, hashOf(mail.to, code))));
    throw new Refusal(Code.unexpected, 'account.mailFailed');
  }
}

export async function sendVerificationCode(
  email: string,
  viewer: Viewer,
  clientAddress: string,
): Promise<void> {
  await countAttempt([
    { key: `code from ${clientAddress}`, max: 60, windowMs: HOUR },
    { key: `code to ${email}`, max: 10, windowMs: HOUR },
  ]);
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  if (!(await storeCode(email, code))) {
    throw new Refusal(Code.tooManyRequests, 'account.codeJustSent', { seconds: CODE_RESEND_SECONDS });
  }

  const text = viewer.formatMessage('account.codeMail.text', { code, minutes: LIFETIME_MINUTES });
  const sending = mailCode(
    { to: email, subject: viewer.formatMessage('account.codeMail.subject'), text },
    code,
  );
  await Promise.race([sending, sleep(MAX_WAIT_FOR_MAIL_MS, undefined, { ref: false })]);
}

/** Consumes the code and runs `work` in one transaction, so a refusal by `work` leaves the code usable. */
type WithCode = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Refuses a wrong code. Slow steps, such as hashing, go between this check and the use of the code. */
export async function checkVerificationCode(email: string, code: string): Promise<WithCode> {
  const hash = hashOf(email, code);
  const [current] = await db()
    .update(codes)
    .set({ attempts: sql`${codes.attempts} + (${codes.hash} <> ${hash})::int` })
    .where(and(eq(codes.email, email), gt(codes.expiresAt, now()), lt(codes.attempts, MAX_ATTEMPTS)))
    .returning();
  const expired = new Refusal(Code.wrongVerificationCode, 'account.codeLapsed');
  if (!current) throw expired;
  if (current.hash !== hash) throw new Refusal(Code.wrongVerificationCode, 'account.codeWrong');

  return (work) =>
    transaction(async () => {
      const used = await db()
        .delete(codes)
        .where(and(eq(codes.email, email), eq(codes.hash, hash)))
        .returning();
      if (used.length === 0) throw expired;
      return work();
    });
}
