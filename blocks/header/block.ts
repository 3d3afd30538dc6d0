import * as z from 'zod/mini';
import {
  choice,
  color,
  defineBlock,
  image,
  link,
  list,
  number,
  references,
  text,
  toggle,
} from '../../engine/define';
import { getClassify } from '../../services/contract/canvas';
import { request } from '../../services/contract/endpoint';
import { ALIGNMENTS, bannerSlides, fontWeight, frameFields } from '../kit/schemas';
import { upgradeHeader } from './upgrade';

export const LogoType = { picture: 1, words: 2 } as const;
export const SLIDES_HEIGHT = 420;

export default defineBlock({
  type: 'header',
  aliases: ['shopHeader', 'shopHead'],
  content: z.object({
    logoType: choice(Object.values(LogoType), LogoType.picture),
    imageUrl: image(),
    alt: text(),
    title: text(),
    fontSizeNum: number(24, { min: 1, max: 100 }),
    textFontW: fontWeight(),
    titColor: color(),
    searchShow: toggle(true),
    /** Suggested searches. */
    keyList: list({ name: text() }),
    tabShow: toggle(true),
    /** Tabs for the first-level categories, after those of `labelList`. */
    categoryTabs: toggle(true),
    labelList: list({ name: text(), linkObj: link() }),
    textAlign: choice(ALIGNMENTS, 'left'),
    categoryShow: toggle(),
    /** The menu's categories. None means the first level. */
    categoryIds: references('category'),
    bannerShow: toggle(true),
    bannerData: bannerSlides(),
    ...frameFields,
  }),
  upgrade: upgradeHeader,
  data: ({ tabShow, categoryTabs, categoryShow }) =>
    (tabShow && categoryTabs) || categoryShow ? request(getClassify) : undefined,
  height: ({ searchShow, tabShow, categoryShow, bannerShow, bannerData }) =>
    48 +
    (searchShow ? 88 : 0) +
    (tabShow ? 48 : 0) +
    (categoryShow || (bannerShow && bannerData.length > 0) ? SLIDES_HEIGHT : 0),
  view: () => import('./header'),
});
