import { eq, sql } from 'drizzle-orm';
import { LANGUAGES } from '../../../../i18n/languages';
import { NoticeJump, NoticeType } from '../../../contract/people/notice-kinds';
import { insertRow } from '../../platform/queries/insert-row';
import { onlyRow } from '../../platform/queries/only-row';
import { prepared } from '../../platform/queries/prepared';
import { accounts } from '../../schema/people/accounts';
import { now } from '../../platform/context';
import { sendMail } from '../../platform/queue/mail-queue';
import { formatMessage, formatInAllLanguages, type MessageValues } from '../../platform/messages';
import { notices } from '../../schema/people/notices';
import { storefrontLink } from '../../platform/storefront-link';

/** `title` and `body` are keys of plain-text messages. */
export interface Notification {
  title: string;
  body: string;
  /** Whether it is also sent by email. */
  mail?: boolean;
  /** The `NoticeJump` for the kind of record that it is about, if that is not an order. */
  jump?: number;
  /** Gives the route of that record, for a link at the end of the mail. */
  path?: (targetId: number) => string;
}

/** Escapes the text, because a notice is HTML and its values may be user input. */
const paragraph = (text: string) =>
  `<p>${text
    .trim()
    .replaceAll(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replaceAll(/\r\n?|\n/g, '<br>')}</p>`;

const selectRecipient = prepared((q) =>
  q
    .select({ email: accounts.email, language: accounts.language })
    .from(accounts)
    .where(eq(accounts.id, sql.placeholder('accountId'))),
);

/** Puts a message in a buyer's inbox, in every language. With `targetId`, it leads to that record. */
export async function notifyBuyer(
  accountId: number,
  notification: Notification,
  values: MessageValues,
  targetId?: number,
): Promise<void> {
  await insertRow(notices, {
    type: targetId ? NoticeType.message : NoticeType.system,
    accountId,
    title: formatInAllLanguages(notification.title, values),
    content: Object.fromEntries(
      LANGUAGES.map((language) => [language, paragraph(formatMessage(language, notification.body, values))]),
    ),
    jump: targetId ? (notification.jump ?? NoticeJump.order) : NoticeJump.none,
    targetId,
    createdAt: now(),
  });
  if (!notification.mail) return;
  const { email, language } = onlyRow(await selectRecipient({ accountId }));
  const link = targetId && notification.path ? `\n\n${storefrontLink(notification.path(targetId))}` : '';
  await sendMail({
    to: email,
    subject: formatMessage(language, notification.title, values),
    text: formatMessage(language, notification.body, values).trim() + link,
  });
}
