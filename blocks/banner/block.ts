import * as z from 'zod/mini';
import { defineBlock, number } from '../../engine/define';
import { bannerSlides, needsPicture } from '../kit/schemas';
import { renameInItems } from '../kit/upgrades';

export default defineBlock({
  type: 'banner',
  content: z.object({ height: number(500, { min: 1, max: 1000 }), bannerData: bannerSlides() }),
  upgrade: (content) => renameInItems(content, 'bannerData', { pic: 'bannerUrl' }),
  publishRules: ({ bannerData }) => needsPicture('bannerData', bannerData, 'bannerUrl'),
  height: ({ height, bannerData }) => (bannerData.some((slide) => slide.bannerUrl) ? height : 0),
  view: () => import('./banner'),
});
