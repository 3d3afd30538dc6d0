import { approvalPath } from '../../../contract/people/company-paths';
import { NoticeJump } from '../../../contract/people/notice-kinds';
import type { MessageValues } from '../../platform/messages';
import type { Approval } from '../../schema/trade/approvals';
import { notifyBuyer } from '../../people/inbox/notify-buyer';

const NEWS = {
  requested: { title: 'news.approvalRequested.title', body: 'news.approvalRequested.body' },
  approved: { title: 'news.approvalGiven.title', body: 'news.approvalGiven.body' },
  declined: { title: 'news.approvalDeclined.title', body: 'news.approvalDeclined.body' },
  lapsed: { title: 'news.approvalLapsed.title', body: 'news.approvalLapsed.body' },
};

export const notifyAboutRequest = (
  accountId: number,
  { id }: Pick<Approval, 'id'>,
  news: keyof typeof NEWS,
  values: MessageValues = {},
): Promise<void> =>
  notifyBuyer(
    accountId,
    { ...NEWS[news], mail: true, jump: NoticeJump.approval, path: approvalPath },
    { id: String(id), ...values },
    id,
  );
