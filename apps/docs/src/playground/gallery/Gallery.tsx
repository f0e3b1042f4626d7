import { useDark } from '@rspress/core/runtime';
import { useMemo, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { svgAddress, svgOf } from '../export/pictures.ts';
import { useEditor } from '../state/context.ts';
import { MODES } from '../state/look.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { WORDS } from './words.ts';
import { useText } from '../words.ts';
import { STARTERS, type Starter } from './starters.ts';

const SIZE = { width: 272, height: 160 };

function Thumbnail({ scene, look }: Starter): ReactElement {
  const theme = useDark() ? 'dark' : 'light';
  const src = useMemo(() => {
    const show = { labels: false, candidates: false, chord: false, target: false };
    const aspectRatio = SIZE.width / SIZE.height;
    return svgAddress(svgOf(scene, look, { theme, show, aspectRatio, width: SIZE.width }));
  }, [scene, look, theme]);
  return <img src={src} alt="" {...SIZE} />;
}

export function Gallery({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [editor, dispatch] = useEditor();
  const text = useWords(WORDS);
  const { modes } = useText();
  const open = ({ name, scene, look }: Starter): void => {
    const titled = name === 'blank' ? scene : { ...scene, title: text.starters[name] };
    // What the author chose for readers holds for the next scene too.
    const { theme, controls, autoplay, locked } = editor.look;
    dispatch({ type: 'open', scene: titled, look: { ...look, theme, controls, autoplay, locked } });
  };
  return (
    <Dialog title={text.gallery} isWide onClose={onClose}>
      {(close) => (
        <>
          <p className="pg-note">{text.galleryHint}</p>
          {MODES.map((mode) => (
            <section key={mode}>
              <h3>{modes[mode]}</h3>
              <div className="pg-cards">
                {STARTERS.filter(({ look }) => look.mode === mode).map((starter) => (
                  <button
                    key={starter.name}
                    type="button"
                    onClick={() => {
                      open(starter);
                      close();
                    }}
                  >
                    <Thumbnail {...starter} />
                    {text.starters[starter.name]}
                  </button>
                ))}
              </div>
            </section>
          ))}
        </>
      )}
    </Dialog>
  );
}
