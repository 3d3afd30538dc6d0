import type { Meta, StoryObj } from '@storybook/react-vite';
import { registry } from '../../blocks/registry';
import { App } from '../../screens/app';
import { PreviewEnvironment } from '../environment/preview-environment';

export default { title: 'Pages' } satisfies Meta;

export const Home: StoryObj = {
  render: () => (
    <PreviewEnvironment>
      <App registry={registry} />
    </PreviewEnvironment>
  ),
};
