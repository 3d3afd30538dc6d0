import * as z from 'zod/mini';
import { color, defineBlock, number } from '../../engine/define';

export default defineBlock({
  type: 'assistDiv',
  content: z.object({ height: number(20, { max: 1000 }), bgColor: color() }),
  height: ({ height }) => height,
  view: () => import('./assist-div'),
});
