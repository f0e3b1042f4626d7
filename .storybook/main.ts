import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { resolveToSource } from '../tooling/source-condition.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/stories/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      ...resolveToSource,
      // Finding these late would reload the page in the middle of a test.
      optimizeDeps: { include: ['konva', 'react-dom', 'react-konva', 'react/jsx-dev-runtime'] },
      build: {
        chunkSizeWarningLimit: 2000,
        // 'use client' means nothing in a bundle for the browser.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
