import type { Preview } from '@storybook/react-vite';
import { blockParameters } from '../blocks/kit/stories';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n';
import { StoryRoot } from './environment/story-root';
import { readToolbar } from './environment/toolbar';
import { BlockStory } from './gallery/block-story';
import { schemaControls } from './gallery/controls';

// Storybook's own chrome has no language switch, so these are in both of the workbench's languages.
const MARKET_NAMES = {
  zh: '中国 China',
  en: '国际 International',
  els: '俄罗斯 Russia',
  esc: '智利 Chile',
  fr: '法国 France',
};
const VIEWER_NAMES = {
  visitor: '访客 Visitor',
  unaudited: '待审核 Unaudited',
  approved: '已审核 Approved',
};
const WIDTHS = { phone: 390, tablet: 768, laptop: 1280, desktop: 1440 };

const menu = (description: string, icon: 'globe' | 'basket' | 'user', titles: Record<string, string>) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

const preview: Preview = {
  ...schemaControls,
  // A story with no `render` of its own is a block's.
  render: (content, { parameters }) => (
    <BlockStory content={content} {...blockParameters.parse(parameters)} />
  ),
  globalTypes: {
    language: menu(
      '语言 Language',
      'globe',
      Object.fromEntries(LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])),
    ),
    market: menu('市场 Market', 'basket', MARKET_NAMES),
    viewer: menu('浏览者 Viewer', 'user', VIEWER_NAMES),
  },
  initialGlobals: { ...readToolbar({}), a11y: { manual: true } },
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    options: { storySort: { order: ['Guide', 'Workbench', 'Pages', 'Blocks'], method: 'alphabetical' } },
    viewport: {
      options: Object.fromEntries(
        Object.entries(WIDTHS).map(([key, width]) => [
          key,
          { name: `${width} px`, styles: { width: `${width}px`, height: '100%' } },
        ]),
      ),
    },
  },
  decorators: [
    (Story, { globals }) => (
      <StoryRoot globals={globals}>
        <Story />
      </StoryRoot>
    ),
  ],
};

export default preview;
