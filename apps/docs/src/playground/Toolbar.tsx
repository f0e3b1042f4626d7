import { Copy, Magnet, Redo2, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { KINDS } from './scene/items.ts';
import { useEditor } from './state/context.ts';
import { useCommands } from './state/use-commands.ts';
import { useShortcuts } from './state/use-shortcuts.ts';
import { KindIcon } from './ui/KindIcon.tsx';
import { Tool } from './ui/Tool.tsx';
import { useText } from './words.ts';

export function Toolbar(): ReactElement {
  const [{ snap }, dispatch] = useEditor();
  const text = useText();
  const commands = useCommands();
  useShortcuts(commands);
  return (
    <div className="pg-tools">
      <div className="pg-buttons">
        {KINDS.map((kind) => (
          <Tool
            key={kind}
            label={text.add[kind]}
            caption={text.kinds[kind]}
            icon={<KindIcon kind={kind} />}
            onClick={() => commands.add(kind)}
          />
        ))}
      </div>
      <div className="pg-buttons">
        <Tool label={text.duplicate} icon={<Copy />} onClick={commands.duplicate} />
        <Tool label={text.delete} icon={<Trash2 />} onClick={commands.remove} />
        <Tool label={text.undo} icon={<Undo2 />} onClick={commands.undo} />
        <Tool label={text.redo} icon={<Redo2 />} onClick={commands.redo} />
        <Tool
          label={text.snap}
          caption={text.snap}
          icon={<Magnet />}
          pressed={snap}
          onClick={() => dispatch({ type: 'set', snap: !snap })}
        />
      </div>
      <span className="pg-unseen" aria-live="polite">
        {commands.news}
      </span>
    </div>
  );
}
