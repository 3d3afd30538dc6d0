import { toWireDate } from '../../../../contract/dates';
import * as api from '../../../../contract/trade/part-lists';
import type { PartList } from '../../../schema/trade/part-lists';
import { isPrivateTo } from '../../../people/companies/ownership';
import {
  appendRows,
  changeRow,
  createList,
  deleteList,
  findOwnList,
  listSummariesOf,
  renameList,
} from '../../../trade/part-lists/part-lists';
import { route } from '../../routing/route';
import { LIST_BODY_LIMIT } from './quick-order';

const presentList = <List extends Pick<PartList, 'id' | 'updatedAt'>>(list: List) => ({
  ...list,
  listId: list.id,
  updateTime: toWireDate(list.updatedAt),
});

export const partListRoutes = [
  route(api.getPartLists, async ({ viewer: { account } }) =>
    (await listSummariesOf(account)).map((list) => ({
      ...presentList(list),
      isPrivate: isPrivateTo(account, list),
    })),
  ),

  route(api.getPartList, async ({ params, viewer }) => {
    const list = await findOwnList(viewer.account, params.listId);
    return { ...presentList(list), rowCount: list.rows.length };
  }),

  route(
    api.createPartList,
    async ({ params, viewer }) => presentList(await createList(viewer.account, params.name, params.rows)),
    LIST_BODY_LIMIT,
  ),

  route(
    api.addListRows,
    ({ params: { listId, version, rows }, viewer }) => appendRows(viewer.account, listId, version, rows),
    LIST_BODY_LIMIT,
  ),

  route(api.changeListRow, ({ params: { listId, seen, row }, viewer }) =>
    changeRow(viewer.account, listId, seen, row),
  ),

  route(api.renamePartList, ({ params: { listId, seenName, name }, viewer }) =>
    renameList(viewer.account, listId, seenName, name),
  ),

  route(api.deletePartList, ({ params, viewer }) =>
    deleteList(viewer.account, params.listId, params.version),
  ),
];
