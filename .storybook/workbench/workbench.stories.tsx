import type { Meta, StoryObj } from '@storybook/react-vite';
import { Workbench as MerchandisersWorkbench } from './workbench';

export default {
  title: 'Workbench',
  render: () => <MerchandisersWorkbench />,
  // The workbench sizes its own preview. Storybook's widths would squeeze the whole editor.
  parameters: { viewport: { disable: true } },
} satisfies Meta;

export const Workbench: StoryObj = {};
