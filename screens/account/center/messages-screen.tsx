import { Bell, CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button, ButtonLink } from '../../../blocks/kit/ui/button';
import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { RichText } from '../../../blocks/kit/media/rich-text';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, useDateText, useRefresh, useSend, useUser } from '../../../services/client';
import { approvalPath, invitationPath } from '../../../services/contract/people/company-paths';
import { getUser } from '../../../services/contract/people/user';
import { quotationPath } from '../../../services/contract/trade/quotation-paths';
import { NoticeJump, NoticeType } from '../../../services/contract/people/notice-kinds';
import { request, type ApiRequest } from '../../../services/contract/endpoint';
import {
  getMessages,
  readAllMessages,
  readMessage,
  removeMessage,
} from '../../../services/contract/people/messages';
import type { Notice } from '../../../services/contract/shapes';
import { PagedCards, usePaging } from '../../shared/lists/paged-cards';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { row } from '../../shared/layout/rows.css';
import { enquiryPath, orderPaths } from '../../shared/paths/buying-paths';
import * as css from './account.css';

/** Every change to the inbox also changes the unread count. */
function useInboxChange() {
  const send = useSend();
  const refresh = useRefresh();
  return (change: ApiRequest<void>) => send(change).then(() => refresh(getMessages, getUser));
}

function targetOf({ jump, only }: Notice) {
  if (!only) return undefined;
  if (jump === NoticeJump.order) return { href: orderPaths.detail(only), label: 'inbox.viewOrder' };
  if (jump === NoticeJump.quotation) return { href: quotationPath(only), label: 'quotes.view' };
  if (jump === NoticeJump.enquiry) return { href: enquiryPath(only), label: 'enquiries.view' };
  if (jump === NoticeJump.invitation) return { href: invitationPath(only), label: 'invitation.view' };
  if (jump === NoticeJump.approval) return { href: approvalPath(only), label: 'approval.view' };
  if (jump !== NoticeJump.product) return undefined;
  return { href: paths.product({ productId: only, skuId: 0, shopId: 0 }), label: 'inbox.viewProduct' };
}

function Message({ message }: { message: Notice }) {
  const t = useText();
  const dateText = useDateText();
  const toast = useToast();
  const change = useInboxChange();
  const [open, setOpen] = useState(false);
  const { noticeId, ifRead } = message;
  const target = targetOf(message);

  function toggle(opened: boolean) {
    setOpen(opened);
    if (opened && !ifRead) change(request(readMessage, { noticeId })).catch(toast.error);
  }

  return (
    <li className={css.message}>
      <details onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
        <summary data-unread={!ifRead} className={css.messageHead}>
          <span className={css.messageTitle}>{message.noticeTitle}</span>{' '}
          {message.noticeType === NoticeType.announcement && <Badge>{t('activity.notice')}</Badge>}{' '}
          {!ifRead && <Badge tone="accent">{t('inbox.unread')}</Badge>}{' '}
          <span className={css.messageDate}>{dateText(message.createTime, 'minute')}</span>
        </summary>
        {open && (
          <div className={css.messageBody}>
            <RichText html={message.noticeContent} />
            <div className={row}>
              {target && (
                <ButtonLink href={target.href} size="sm" variant="soft">
                  {t(target.label)}
                </ButtonLink>
              )}
              <ConfirmButton
                danger
                size="sm"
                label={t('account.delete')}
                question={t('inbox.delete.confirm')}
                onConfirm={() => change(request(removeMessage, { noticeId }))}
              />
            </div>
          </div>
        )}
      </details>
    </li>
  );
}

export default function MessagesScreen() {
  const t = useText();
  const change = useInboxChange();
  const messages = useApi(request(getMessages, usePaging()), { revalidateOnFocus: true });
  const hasUnread = Boolean(useUser().data?.notRead);
  const readAll = useAction(() => change(request(readAllMessages)));

  const tools = hasUnread && (
    <Button size="sm" variant="secondary" icon={CheckCheck} {...readAll}>
      {t('inbox.readAll')}
    </Button>
  );
  const empty = (
    <StateMessage icon={Bell} title={t('inbox.empty')}>
      {t('inbox.empty.detail')}
    </StateMessage>
  );
  return (
    <UserCenterPage title={t('inbox.title')} tools={tools}>
      <PagedCards state={messages} empty={empty}>
        {(message) => <Message key={message.noticeId} message={message} />}
      </PagedCards>
    </UserCenterPage>
  );
}
