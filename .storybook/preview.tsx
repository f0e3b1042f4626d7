import { LocaleProvider } from '@carom/react';
import type { Decorator, Preview } from '@storybook/react-vite';

// A page as an author would write it: the figures follow its colour scheme and its language.
const onAPage: Decorator = (Story, { globals }) => (
  <div style={{ colorScheme: String(globals.theme), maxWidth: 680, margin: '0 auto' }}>
    <LocaleProvider locale={String(globals.locale)}>
      <Story />
    </LocaleProvider>
  </div>
);

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [onAPage],
  initialGlobals: { theme: 'light', locale: 'en' },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'contrast', items: ['light', 'dark'] } },
    locale: {
      toolbar: {
        title: 'Language',
        icon: 'globe',
        items: [
          { value: 'en', title: 'English' },
          { value: 'zh', title: '简体中文' },
        ],
      },
    },
  },
  parameters: {
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    docs: { codePanel: true },
    options: { storySort: { order: ['Figures', 'Examples', 'Kit'] } },
  },
};

export default preview;
