import { demoPicture, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const room = (scene: string, en: string, zh: string, startTime: string, endTime = '') => ({
  ...words('title', en, zh),
  cover: demoPicture(`scene-${scene}`),
  url: '/api/file/impeller.webm',
  startTime,
  endTime,
});

export default {
  title: 'Blocks/Broadcasts',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Live from the works', '工厂直播'),
    rooms: [
      room('test-bench', 'Witness a pump test', '见证泵试验', '2099-01-15 20:00'),
      room('foundry', 'In the foundry', '铸造车间', '2020-01-01 08:00', '2099-01-01 08:00'),
      room('workshop', 'Relining a pump', '更换衬里', '2020-06-01 20:00'),
    ],
  },
} satisfies BlockMeta;

export const UpcomingLiveAndReplay: BlockStory = {};
export const Centred: BlockStory = { args: { textAlign: 'center', comBgColor: '#ffffff' } };
