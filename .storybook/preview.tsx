import { LocaleProvider } from '@carom/react';
import type { Decorator, Preview, StoryContext } from '@storybook/react-vite';
import type { ArgTypesEnhancer } from 'storybook/internal/types';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { LOCALES } from '../packages/react/stories/support/locales.ts';
import { sourceOf } from './shown-source.ts';

// A page as an author would write it: the figures follow its colour scheme and its language.
const onAPage: Decorator = (Story, { globals }) => (
  <div style={{ colorScheme: String(globals.theme), maxWidth: 680, margin: '0 auto' }}>
    <LocaleProvider locale={String(globals.locale)}>
      <Story />
    </LocaleProvider>
  </div>
);

// The Code panel waits to be sent a story's source, which `transform` below then writes.
const SendingSource: Decorator = (Story, context) => {
  useEffect(() => void emitTransformCode('written by transform', context));
  return <Story />;
};

// Storybook would guess a control for every prop, and offer {} as a footer, a view or a scene.
const onlyDeclaredControls: ArgTypesEnhancer = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, type]) => [
      name,
      type.control
        ? type
        : {
            ...type,
            control: { disable: true },
            table: { ...type.table, category: 'Set in code' },
          },
    ]),
  );

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [onAPage, SendingSource],
  argTypesEnhancers: [onlyDeclaredControls],
  initialGlobals: { theme: 'light', locale: 'en' },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'contrast', items: ['light', 'dark'] } },
    locale: {
      toolbar: {
        title: 'Language',
        icon: 'globe',
        items: LOCALES.map((value) => ({
          value,
          title: new Intl.DisplayNames(value, { type: 'language' }).of(value),
        })),
      },
    },
  },
  parameters: {
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    docs: {
      codePanel: true,
      source: {
        type: 'code',
        language: 'tsx',
        transform: (_: string, story: StoryContext) => sourceOf(story),
      },
    },
    options: { storySort: { order: ['Figures', 'Examples', 'Kit'] } },
  },
};

export default preview;
