import type { StorybookConfig } from '@storybook/react-vite';
import { proxyToDemo } from '../.ci/scripts/demo-proxy.ts';

const config: StorybookConfig = {
  stories: ['./**/*.stories.tsx', '../blocks/*/*.stories.tsx'],
  addons: ['@storybook/addon-a11y'],
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, disableProjectJson: true },
  // Controls come from each block's schema, not from its component's props.
  typescript: { reactDocgen: false },
  viteFinal: (vite) => ({
    ...vite,
    // Storybook discards the `server` of our Vite configuration.
    server: { ...vite.server, proxy: proxyToDemo('/pc/') },
    build: { ...vite.build, reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
  }),
  features: {
    actions: false,
    backgrounds: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
};

export default config;
