// The staff desk's calls about notices and articles. They need `Feature.staffDesk`.
import { NoticeType } from '../people/notice-kinds';
import * as param from '../params';
import { listEndpoint, record, deleteEndpoint, saveEndpoint, recordParam, texts } from './editable';
import { date, int, text } from '../wire';

/** The notices that go to everyone. A buyer's own messages are out of reach. */
export const getNoticeRecords = listEndpoint(
  'notice',
  'pages:write',
  record({ type: int, title: texts, content: texts, image: text, createTime: date }),
);

export const saveNotice = saveEndpoint('notice', 'pages:write', {
  type: param.integer(NoticeType.system, NoticeType.announcement),
  title: recordParam.name,
  content: recordParam.html,
  image: recordParam.picture,
});

export const deleteNotice = deleteEndpoint('notice', 'pages:write');

export const getArticleRecords = listEndpoint(
  'article',
  'pages:write',
  record({ categoryId: int, title: texts, summary: texts, content: texts, image: text, createTime: date }),
);

export const saveArticle = saveEndpoint('article', 'pages:write', {
  categoryId: param.id,
  title: recordParam.name,
  summary: recordParam.brief,
  content: recordParam.html,
  image: recordParam.picture,
});

export const deleteArticle = deleteEndpoint('article', 'pages:write');

export const getArticleCategoryRecords = listEndpoint(
  'articleCategory',
  'pages:write',
  record({ name: texts, position: int }),
);
export const saveArticleCategory = saveEndpoint('articleCategory', 'pages:write', {
  name: recordParam.name,
  position: recordParam.count,
});
export const deleteArticleCategory = deleteEndpoint('articleCategory', 'pages:write');
