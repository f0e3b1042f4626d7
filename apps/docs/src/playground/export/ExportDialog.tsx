import type { ReactElement } from 'react';
import { useLanguage, useWords } from '../../parts/language.ts';
import { useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Downloads } from './Downloads.tsx';
import type { SharedFigure } from './figure.ts';
import { ForReaders } from './ForReaders.tsx';
import { Snippets } from './Snippets.tsx';
import { WORDS } from './words.ts';

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [{ scene, look, moment }] = useEditor();
  const text = useWords(WORDS);
  const figure: SharedFigure = { scene, look: lookFor(scene, look), language: useLanguage() };
  return (
    <Dialog title={text.export} onClose={onClose}>
      {() => (
        <>
          {moment && <p className="pg-note">{text.ofTheStart}</p>}
          <Snippets figure={figure} />
          <ForReaders look={figure.look} />
          <Downloads figure={figure} />
        </>
      )}
    </Dialog>
  );
}
