import {
  Copy,
  Magnet,
  PenTool,
  Redo2,
  Signature,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { KIND_NAMES } from './kinds/kinds.ts';
import { useEditor } from './state/context.ts';
import type { Tool as ToolName } from './state/editor.ts';
import { focusHandle } from './state/focus.ts';
import { useClipboard } from './state/use-clipboard.ts';
import { useCommands } from './state/use-commands.ts';
import { useShortcuts } from './state/use-shortcuts.ts';
import { KindIcon } from './ui/KindIcon.tsx';
import { Tool, type ToolProps } from './ui/Tool.tsx';
import { useText } from './words.ts';

// A path is drawn, with the pen or freehand.
const ADDED = KIND_NAMES.filter((kind) => kind !== 'path');

export function Toolbar(): ReactElement {
  const [{ snap, tool }, dispatch] = useEditor();
  const text = useText();
  const commands = useCommands();
  useShortcuts(commands);
  useClipboard(commands);

  const take = (name: Exclude<ToolName, 'move'>): Omit<ToolProps, 'icon'> => ({
    label: text.tools[name],
    pressed: tool === name,
    onClick() {
      const byKey = document.activeElement?.matches(':focus-visible');
      dispatch({ type: 'tool', tool: tool === name ? 'move' : name });
      if (byKey && name === 'pen' && tool !== name) focusHandle('pen');
    },
  });
  return (
    <>
      <div className="pg-buttons pg-shapes">
        {ADDED.map((kind) => (
          <Tool
            key={kind}
            label={text.add(text.kinds[kind])}
            caption={text.kinds[kind]}
            icon={<KindIcon kind={kind} />}
            onClick={() => commands.add(kind)}
          />
        ))}
        <Tool {...take('pen')} caption={text.tools.pen} icon={<PenTool />} />
        <Tool {...take('freehand')} caption={text.tools.freehand} icon={<Signature />} />
      </div>
      <div className="pg-buttons pg-edits">
        <Tool
          {...take('several')}
          caption={text.tools.several}
          icon={<SquareDashedMousePointer />}
        />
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
        <span className="pg-unseen" aria-live="polite">
          {commands.news}
        </span>
      </div>
    </>
  );
}
