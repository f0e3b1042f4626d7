import { FolderOpen, LayoutGrid, Share2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useWords } from '../parts/language.ts';
import { ExportDialog } from './export/ExportDialog.tsx';
import { WORDS as EXPORT_WORDS } from './export/words.ts';
import { useOpening } from './files/use-opening.ts';
import { Gallery } from './gallery/Gallery.tsx';
import { WORDS as GALLERY_WORDS } from './gallery/words.ts';
import { Tool } from './ui/Tool.tsx';
import { useText } from './words.ts';

/** The ways in and out: the gallery, files, and the exports. */
export function FileBar(): ReactElement {
  const text = { ...useWords(GALLERY_WORDS), ...useWords(EXPORT_WORDS), ...useText() };
  const { openFiles, hovering } = useOpening();
  const [dialog, setDialog] = useState<'gallery' | 'export' | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div className="pg-files">
      <div className="pg-buttons">
        <Tool
          label={text.gallery}
          caption={text.gallery}
          icon={<LayoutGrid />}
          onClick={() => setDialog('gallery')}
        />
        <Tool
          label={text.open}
          caption={text.open}
          icon={<FolderOpen />}
          onClick={() => chooser.current?.click()}
        />
        <Tool
          label={text.export}
          caption={text.export}
          icon={<Share2 />}
          primary
          onClick={() => setDialog('export')}
        />
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          openFiles([...(target.files ?? [])]);
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
        }}
      />
      {hovering && <div className="pg-drop">{text.dropHere}</div>}
      {dialog === 'gallery' && <Gallery onClose={() => setDialog(null)} />}
      {dialog === 'export' && <ExportDialog onClose={() => setDialog(null)} />}
    </div>
  );
}
