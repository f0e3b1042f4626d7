import type { ReactElement } from 'react';
import { useLanguage } from '../../parts/language.ts';
import { useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useText } from '../words/use-text.ts';
import { Downloads } from './Downloads.tsx';
import type { SharedFigure } from './figure.ts';
import { Snippets } from './Snippets.tsx';

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [{ scene, look, sharing }, dispatch] = useEditor();
  const text = useText();
  const figure: SharedFigure = {
    ...sharing,
    scene,
    look: lookFor(scene, look),
    language: useLanguage(),
  };
  const choose = (change: Partial<typeof sharing>): void =>
    dispatch({ type: 'set', sharing: { ...sharing, ...change } });
  const checkbox = (name: 'controls' | 'autoplay'): ReactElement => (
    <label className="pg-inline">
      <input
        type="checkbox"
        checked={sharing[name]}
        onChange={({ target }) => choose({ [name]: target.checked })}
      />
      {text[name]}
    </label>
  );

  return (
    <Dialog title={text.export} onClose={onClose}>
      {() => (
        <>
          <Snippets figure={figure} />
          <section>
            <h3>{text.forReaders}</h3>
            <div className="pg-row">
              <span>{text.movable}</span>
              <Choices
                label={text.movable}
                values={['all', 'balls', 'none']}
                names={text.movables}
                value={sharing.movable}
                onChange={(movable) => choose({ movable })}
              />
            </div>
            <div className="pg-row">
              <span>{text.theme}</span>
              <Choices
                label={text.theme}
                values={['light', 'dark', 'system']}
                names={text.themes}
                value={sharing.theme}
                onChange={(theme) => choose({ theme })}
              />
            </div>
            <div className="pg-buttons">
              {checkbox('controls')}
              {figure.look.mode === 'simulation' && checkbox('autoplay')}
            </div>
          </section>
          <Downloads figure={figure} />
        </>
      )}
    </Dialog>
  );
}
