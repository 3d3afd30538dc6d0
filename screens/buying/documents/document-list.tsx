import { FileText, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { busyProps } from '../../../blocks/kit/ui/busy-props';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { POLLING, useApi, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  getAttachment,
  getOrderDocuments,
  type ListedDocument,
} from '../../../services/contract/trade/documents';
import { documentPath } from '../../shared/paths/buying-paths';
import { decodeFile, useSaveFile } from '../../shared/spreadsheets/use-save-file';
import * as css from './document-list.css';
import { DOCUMENT_TITLES } from './titles';
import { useDocumentDay } from './use-issued-day';

/** An attachment is private, so it is fetched with the session's token and has no address to link to. */
function DownloadButton({ id, number: title }: ListedDocument) {
  const send = useSend();
  const saveFile = useSaveFile();
  const { busy, onClick } = useAction(async () => {
    const file = await send(request(getAttachment, { id }));
    saveFile(file.fileName, decodeFile(file));
  });
  return (
    <button type="button" className={css.name} {...busyProps(busy, onClick)}>
      {title}
    </button>
  );
}

function Entry({ document, children }: { document: ListedDocument; children: ReactNode }) {
  const t = useText();
  const intl = useIntl();
  const dateText = useDocumentDay(document);
  const { kind, id, number, size, createTime } = document;
  const Icon = kind === 'attachment' ? Paperclip : FileText;
  const kilobytes = intl.formatNumber(Math.ceil(size / 1000), { style: 'unit', unit: 'kilobyte' });
  return (
    <li className={css.entry}>
      <Icon size={18} className={css.icon} />
      <div className={css.words}>
        {kind === 'attachment' ? (
          <DownloadButton {...document} />
        ) : (
          <Anchor
            href={documentPath(kind, id)}
            aria-label={`${t(DOCUMENT_TITLES[kind])} ${number}`}
            className={css.name}
          >
            {t(DOCUMENT_TITLES[kind])}
          </Anchor>
        )}
        <p
          className={css.detail}
        >{`${kind === 'attachment' ? `PDF, ${kilobytes}` : number} · ${dateText(createTime)}`}</p>
      </div>
      {children}
    </li>
  );
}

interface DocumentListProps {
  orderId: number;
  /** Draws the buttons beside an attachment. */
  attachmentActions?: (document: ListedDocument) => ReactNode;
}

/** Lists an order's documents, for its buyer and for staff. */
export function DocumentList({ orderId, attachmentActions }: DocumentListProps) {
  const t = useText();
  return (
    <Loaded compact state={useApi(request(getOrderDocuments, { orderId }), POLLING)}>
      {(documents) =>
        documents.length === 0 ? (
          <p className={css.detail}>{t('document.list.empty')}</p>
        ) : (
          <ul className={css.list}>
            {documents.map((document) => (
              <Entry key={`${document.kind}:${document.id}`} document={document}>
                {document.kind === 'attachment' && attachmentActions?.(document)}
              </Entry>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
