import { useState } from 'react';
import { Breadcrumbs } from '../../blocks/kit/breadcrumbs';
import { Column } from '../../blocks/kit/column';
import { Loaded } from '../../blocks/kit/loaded';
import { SectionHeading } from '../../blocks/kit/section-heading';
import { useText } from '../../i18n';
import { useUser } from '../../services/client';
import { stack } from '../cart/summary.css';
import { useDocumentTitle } from '../use-document-title';
import { LastStep, type Notice } from './last-step';
import { ListPanel } from './list-panel';
import { Sources } from './sources';
import { useList } from './use-list';

function QuickOrder({ buyerId }: { buyerId: number }) {
  const t = useText();
  const list = useList(buyerId);
  const [notice, notify] = useState<Notice>();
  return (
    <div className={stack}>
      <p>{t('quick.about')}</p>
      <Sources list={list} notify={notify} />
      {notice && <LastStep key={notice.text} {...notice} />}
      <ListPanel list={list} notify={notify} />
    </div>
  );
}

/** `/quickOrder` */
export default function QuickOrderScreen() {
  const t = useText();
  const title = t('shell.quickOrder');
  useDocumentTitle(title);
  return (
    <Column>
      <Breadcrumbs trail={[{ label: title }]} />
      <SectionHeading as="h1" title={title} />
      <Loaded state={useUser()}>{(user) => <QuickOrder buyerId={user.buyerUserId} />}</Loaded>
    </Column>
  );
}
