import * as z from 'zod/mini';
import { choice, defineBlock, image, list, number } from '../../engine/define';
import { captionFields, frameFields, needsPicture } from '../kit/schemas';
import { layOut, LAYOUTS } from './geometry';

const UNITS = { max: 50 };

export default defineBlock({
  type: 'custom',
  content: z.object({
    layoutType: choice(LAYOUTS, 'L1'),
    /** A cell's place and size, like `density` and `maxH`, count only in the free grid, `average`. */
    imgData: list({
      src: image(),
      ...captionFields,
      left: number(0, UNITS),
      top: number(0, UNITS),
      width: number(1, UNITS),
      height: number(1, UNITS),
    }),
    density: number(4, { min: 1, max: 12 }),
    maxH: number(0, UNITS),
    imgClearance: number(0, { max: 100 }),
    pageSpacing: number(0, { max: 300 }),
    ...frameFields,
  }),
  publishRules: ({ imgData }) => needsPicture('imgData', imgData, 'src'),
  height(content) {
    const { columns, box } = layOut(content);
    return content.imgData.some((cell) => cell.src) ? 48 + 1200 / (box?.ratio ?? columns * 1.5) : 0;
  },
  view: () => import('./mosaic'),
});
