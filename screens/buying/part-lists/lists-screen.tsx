import { ListChecks } from 'lucide-react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useApi, useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getPartLists, type ListSummary } from '../../../services/contract/trade/part-lists';
import { stack } from '../../shared/layout/layout.css';
import { row } from '../../shared/layout/rows.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { DataTable } from '../../shared/lists/data-table';
import { useLongList } from '../../shared/lists/use-long-list';
import { partListPath } from '../../shared/paths/pump-paths';
import { QUICK_ORDER_PATH } from '../../shared/paths/shell-paths';

const textsOf = ({ name, updatedBy }: ListSummary) => [name, updatedBy];

function Lists({ lists }: { lists: ListSummary[] }) {
  const t = useText();
  const dateText = useDateText();
  const { shown, searchField, pagination } = useLongList(lists, {
    textsOf,
    searchLabel: t('partLists.search'),
  });
  return (
    <div className={stack}>
      <p className={muted}>{t('partLists.about')}</p>
      {searchField && <div className={row}>{searchField}</div>}
      <DataTable
        label={t('shell.account.lists')}
        rows={shown}
        keyOf={({ listId }) => listId}
        columns={[
          {
            heading: t('partLists.name'),
            kind: 'main',
            cell: ({ listId, name, isPrivate }) => (
              <>
                <Anchor href={partListPath(listId)} className={textLink}>
                  {name}
                </Anchor>{' '}
                {isPrivate && <Badge>{t('myPumps.private')}</Badge>}
              </>
            ),
          },
          {
            heading: t('partLists.updated'),
            cell: ({ updateTime, updatedBy }) => `${dateText(updateTime, 'minute')} · ${updatedBy}`,
          },
          { heading: t('partLists.rowCount'), kind: 'number', cell: ({ rowCount }) => rowCount },
        ]}
      />
      {pagination}
    </div>
  );
}

export default function ListsScreen() {
  const t = useText();
  const state = useApi(request(getPartLists), { revalidateOnFocus: true });
  const start = <ButtonLink href={QUICK_ORDER_PATH}>{t('shell.quickOrder')}</ButtonLink>;
  return (
    <UserCenterPage title={t('shell.account.lists')}>
      <Loaded state={state}>
        {(lists) =>
          lists.length > 0 ? (
            <Lists lists={lists} />
          ) : (
            <StateMessage icon={ListChecks} title={t('partLists.empty')} action={start}>
              {t('partLists.about')}
            </StateMessage>
          )
        }
      </Loaded>
    </UserCenterPage>
  );
}
