import { defineBlock } from '../../engine/define';
import { cardGridDefinition, type CardGridContent } from '../kit/card-schemas';

export default defineBlock<CardGridContent>({
  type: 'imageTextGridList',
  ...cardGridDefinition,
  view: () => import('../kit/card-grid-block'),
});
