import { registry } from '../../blocks/registry';
import { checkForPublishing } from '../../engine/check';
import { blockStories } from './block-stories';

describe.each(registry.blocks)('the stories of $type', ({ type, data }) => {
  const stories = blockStories.filter(({ block }) => block.type === type);

  it('show it at work, and loading, empty and failed if it has data', () => {
    const wanted = data ? ['usual', 'loading', 'empty', 'error'] : ['usual'];
    expect(stories.map((story) => story.data ?? 'usual')).toEqual(expect.arrayContaining(wanted));
  });

  it('could be published as they are', () => {
    const { blocks } = checkForPublishing(
      stories.map(({ block }) => block),
      registry,
    );
    expect(blocks.flatMap(({ problems }) => problems)).toEqual([]);
  });
});
