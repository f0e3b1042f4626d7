import type { ReactElement } from 'react';
import { factsOf } from './kinds/kinds.ts';
import { useEditor } from './state/context.ts';
import type { Editor } from './state/editor.ts';
import { keepingFocus } from './state/focus.ts';
import { inHand } from './state/in-hand.ts';
import { lookFor } from './state/look.ts';
import type { Action } from './state/reducer.ts';
import { useText } from './words.ts';
import type { Words } from './words/en.ts';

interface Advice {
  readonly text: string;
  readonly buttons?: readonly (readonly [label: string, action: Action])[];
  /** It tells of a change to the work, or warns of one. */
  readonly isWarning?: true;
}

function adviceFor(editor: Editor, words: Words): Advice {
  const { tool, pen, moment, remark, scene, look } = editor;
  const done = [words.done, { type: 'tool', tool: 'move' }] as const;
  const close = [words.closeShape, { type: 'tool', tool: 'move', closed: true }] as const;
  if (tool === 'pen' || tool === 'freehand')
    return { text: words.hints[tool], buttons: pen.length > 2 ? [close, done] : [done] };
  if (moment) return { text: words.run.paused(moment.time), isWarning: true };
  if (remark)
    return {
      text: remark(words),
      buttons: [
        editor.instead
          ? [words.useOldStart, { type: 'instead' }]
          : [words.takeBack, { type: 'undo' }],
      ],
      isWarning: true,
    };
  if (tool === 'several') return { text: words.hints.several, buttons: [done] };
  const held = inHand(editor);
  if (held && factsOf(held.item).corners) return { text: words.hints.corners };
  return { text: words.hints[lookFor(scene, look).mode] };
}

/** A line above the picture that says what an edit will do, or has just done. It never moves the picture. */
export function Hint(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { text, buttons = [], isWarning } = adviceFor(editor, useText());
  return (
    <div className={isWarning ? 'pg-hint pg-warning' : 'pg-hint'}>
      <p aria-live="polite">{text}</p>
      {buttons.map(([label, action]) => (
        <button
          key={label}
          type="button"
          className="pg-button"
          onClick={() => keepingFocus(() => dispatch(action))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
