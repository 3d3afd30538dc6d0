import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { useText } from '../../../i18n';
import { useUser } from '../../../services/client';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { stack } from '../../shared/layout/layout.css';
import { ProgressBar } from '../../shared/uploads/progress-bar';
import { ColumnChoice } from './column-choice';
import { ResultNotice } from './result-notice';
import { ListActions } from './list-actions';
import { ListPanel } from './list-panel';
import { InputPanels } from './input-panels';
import { useRowImport } from './use-row-import';
import { useList } from './use-list';

function QuickOrder({ buyerId }: { buyerId: number }) {
  const t = useText();
  const list = useList(buyerId);
  const rowImport = useRowImport(list);
  const { notice, notify, lastFile, shareRead } = rowImport;
  return (
    <div className={stack}>
      <p>{t('quick.about')}</p>
      <InputPanels rowImport={rowImport} />
      {shareRead !== undefined && <ProgressBar label={t('quick.reading')} value={shareRead} />}
      {notice && <ResultNotice key={notice.text} {...notice} />}
      {lastFile && lastFile.columns.length > 1 && (
        <ColumnChoice {...lastFile} onChange={(columns) => void rowImport.readAgain(columns)} />
      )}
      <ListPanel list={list} actions={<ListActions list={list} notify={notify} />} />
    </div>
  );
}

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
