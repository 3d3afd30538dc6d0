import * as z from 'zod/mini';
import { defineBlock, references } from '../../engine/define';
import { requestSeckills } from '../kit/campaign';
import { renamed } from '../kit/old-shapes';
import { headingFields, shopIdOf } from '../kit/shelf-fields';

export default defineBlock({
  type: 'spikeList',
  // Despite its name, the field holds the platform's own ids on the platform's pages.
  content: z.object({ shopSeckillId: references('seckill'), ...headingFields }),
  upgrade: (content) => renamed(content, 'shopSeckillId', 'seckillId', 'id'),
  publishRules: ({ shopSeckillId }) => (shopSeckillId.length > 0 ? [] : [{ path: ['shopSeckillId'] }]),
  data: ({ shopSeckillId: ids }, page) =>
    ids.length > 0 ? requestSeckills({ shopId: shopIdOf(page), ids }) : undefined,
  height: () => 520,
  view: () => import('./spike-list'),
});
