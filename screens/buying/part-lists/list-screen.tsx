import { muted } from '../../../blocks/kit/theme/text.css';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useApi, useDateText, useQuery, useSend, type ApiState } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getPartList, type PartList } from '../../../services/contract/trade/part-lists';
import { parseList, type Entry } from '../../../services/contract/trade/quick-order';
import { useRoleAllows } from '../../shared/company/use-membership';
import { DetailPage } from '../../shared/layout/detail-page';
import { stack } from '../../shared/layout/layout.css';
import { MalformedLink } from '../../shared/loading/screen-states';
import { LIST_ROUTES } from '../../shared/paths/pump-paths';
import { AddRowForm } from '../quick-order/add-row-form';
import { numberedAfter } from '../quick-order/entries';
import { ListPanel } from '../quick-order/list-panel';
import { ListTools } from './list-tools';
import { OrderRowsPanel } from './order-rows-panel';
import * as css from './part-lists.css';
import { useSavedList } from './use-saved-list';

function AddRows({ append }: { append: (rows: Entry[]) => void }) {
  const t = useText();
  const send = useSend();
  const toast = useToast();

  function add(entry: Entry) {
    append([entry]);
    return true;
  }

  async function addPasted(text: string) {
    const { rows, notes } = await send(request(parseList, { file: new File([text], 'pasted.txt') }));
    if (rows.length > 0) append(numberedAfter(0, rows));
    if (notes.length > 0) toast.warning(notes.join('. '));
  }

  return (
    <Panel title={t('partLists.addRow')}>
      <div className={css.addRow}>
        <AddRowForm onAdd={add} onPasteList={(text) => void addPasted(text).catch(toast.error)} />
      </div>
    </Panel>
  );
}

function SavedList({
  list,
  state,
  mayEdit,
}: {
  list: PartList;
  state: ApiState<PartList>;
  mayEdit: boolean;
}) {
  const t = useText();
  const dateText = useDateText();
  const saved = useSavedList(list, state);
  const changed = (
    <span className={muted}>
      {t('partLists.updatedBy', { time: dateText(list.updateTime, 'minute'), name: list.updatedBy })}
    </span>
  );
  return (
    <div className={stack}>
      <OrderRowsPanel
        entries={list.rows}
        verdicts={saved.rows.flatMap(({ lastVerdict }) => lastVerdict ?? [])}
      />
      {list.rows.length > 0 && <ListPanel list={saved} actions={changed} readOnly={!mayEdit} />}
      {mayEdit && <AddRows append={saved.append} />}
    </div>
  );
}

export default function ListScreen() {
  const t = useText();
  const listId = useQuery().id('listId');
  const mayEdit = useRoleAllows('order');
  const state = useApi(listId ? request(getPartList, { listId }) : undefined, { revalidateOnFocus: true });
  if (!listId) return <MalformedLink />;
  return (
    <DetailPage
      title={state.data?.name ?? t('quick.list')}
      parent={{ label: t('shell.account.lists'), href: LIST_ROUTES.all }}
      state={state}
      exists={(list) => list.listId > 0}
      notFound={t('partLists.notFound')}
      tools={(list) => mayEdit && <ListTools list={list} />}
    >
      {(list) => <SavedList key={list.listId} list={list} state={state} mayEdit={mayEdit} />}
    </DetailPage>
  );
}
