import { LocaleProvider } from '@carom/react';
import { BrowserOnly, useHead } from '@rspress/core/runtime';
import { lazy, memo, Suspense, useReducer, type ReactElement } from 'react';
import { BARE, goTo, useIsActivityMode } from './activity/address.ts';
import { openingEditor } from './address/address.ts';
import { useAddress } from './address/use-address.ts';
import { FileBar } from './FileBar.tsx';
import { Hint } from './Hint.tsx';
import { Notices } from './Notices.tsx';
import { Panel } from './panel/Panel.tsx';
import { EditorProvider, Live, useEditor } from './state/context.ts';
import { canExplain, lookFor, MODES } from './state/look.ts';
import { reduce } from './state/reducer.ts';
import { Toolbar } from './Toolbar.tsx';
import { Choices } from './ui/Choices.tsx';
import { Viewport } from './viewport/Viewport.tsx';
import { useText } from './words.ts';
import './playground.css';
import './ui/controls.css';

const Desk = memo(function Desk(): ReactElement {
  const [{ scene, look }, dispatch] = useEditor();
  const text = useText();
  useHead({ title: `${scene.title || text.playground} - Carom` }, { tagPriority: 'high' });
  return (
    <LocaleProvider messages={text.kitNames}>
      <div className="pg-modes">
        <Choices
          label={text.mode}
          values={[...MODES, 'activity']}
          names={text.modes}
          value={lookFor(scene, look).mode}
          disabled={canExplain(scene) ? undefined : 'sweep'}
          onChange={(mode) =>
            mode === 'activity' ? goTo(BARE) : dispatch({ type: 'look', change: { mode } })
          }
        />
      </div>
      <Toolbar />
      <FileBar />
      <div
        className={lookFor(scene, look).show.includes('plots') ? 'pg-work pg-plotted' : 'pg-work'}
      >
        <Notices />
        <Hint />
        <Live>
          <Viewport />
        </Live>
      </div>
      <Panel />
    </LocaleProvider>
  );
});

function Workbench(): ReactElement {
  const access = useReducer(reduce, undefined, openingEditor);
  useAddress(access);
  return (
    <EditorProvider access={access}>
      <Desk />
    </EditorProvider>
  );
}

const ActivityMode = lazy(async () => ({
  default: (await import('./activity/ActivityMode.tsx')).ActivityMode,
}));

function Bench(): ReactElement {
  return useIsActivityMode() ? (
    <Suspense>
      <ActivityMode />
    </Suspense>
  ) : (
    <Workbench />
  );
}

/** The editor. Its scene comes from the address, which a build cannot know. */
export function Playground(): ReactElement {
  return (
    <main className="pg">
      <h1 className="pg-unseen">{useText().playground}</h1>
      <BrowserOnly>{() => <Bench />}</BrowserOnly>
    </main>
  );
}
