import type { Meta, StoryObj } from '@storybook/react-vite';
import { PreviewEnvironment } from '../environment/preview-environment';
import { Guide as GuidePage } from './guide';

export default { title: 'Guide' } satisfies Meta;

export const Guide: StoryObj = {
  render: () => (
    <PreviewEnvironment>
      <GuidePage />
    </PreviewEnvironment>
  ),
};
