import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { resolveToSource } from '../tooling/source-condition.ts';
import { BUILD_TARGET } from '../tooling/targets.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/stories/*.stories.tsx'],
  addons: [
    // A story's own text is no use to a reader. See shown-source.ts.
    { name: '@storybook/addon-docs', options: { csfPluginOptions: { disableSource: true } } },
    '@storybook/addon-a11y',
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      ...resolveToSource,
      // Finding these late would reload the page as it opens.
      optimizeDeps: { include: ['konva', 'react-dom', 'react-konva', 'react/jsx-dev-runtime'] },
      build: {
        target: BUILD_TARGET,
        chunkSizeWarningLimit: 2000,
        // 'use client' means nothing in a bundle for the browser.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
