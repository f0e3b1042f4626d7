import { parseScene } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Refusal } from '../files/refusal.ts';
import type { Move } from '../kinds/facts.ts';
import { withMove } from '../scene/moving.ts';
import { useEditor } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import { Fold } from './Fields.tsx';
import { NumberBox } from './NumberBox.tsx';
import { WORDS } from './words.ts';

function positive(factor: number = 1): number {
  if (factor <= 0) throw new Refusal((words) => words.notPositive(factor));
  return factor;
}

interface AxesRowProps {
  readonly name: string;
  readonly label: string;
  readonly placeholder: string;
  readonly step?: number;
  readonly onEnter: (axis: 'x' | 'y', value: number | undefined) => void;
}

/** A row with an empty box for each axis. */
function AxesRow({ name, label, onEnter, ...box }: AxesRowProps): ReactElement {
  return (
    <div className="pg-row">
      <span>{label}</span>
      {(['x', 'y'] as const).map((axis) => (
        <NumberBox
          key={axis}
          {...box}
          name={`${name}.${axis}`}
          label={`${label} ${axis}`}
          tag={axis}
          value={undefined}
          onEnter={(value) => onEnter(axis, value)}
        />
      ))}
    </div>
  );
}

/** Moves, turns, scales or stretches the selection by a typed amount. Each box empties once it has acted. */
export function MoveFields(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { moving } = useWords(WORDS);
  const apply = (move: Partial<Move>): void =>
    dispatch({
      type: 'edit',
      scene: parseScene(withMove(sceneToEdit(editor), editor.selection, move)),
    });
  return (
    <Fold title={moving.title} isUsed={false}>
      <AxesRow
        name="by"
        label={moving.by}
        placeholder="0"
        onEnter={(axis, length = 0) => apply({ by: { x: 0, y: 0, [axis]: length } })}
      />
      <div className="pg-row">
        <span>{moving.turn}</span>
        <NumberBox
          name="turnDeg"
          label={moving.turn}
          value={undefined}
          placeholder="0"
          onEnter={(turnDeg = 0) => apply({ turnDeg })}
        />
      </div>
      <div className="pg-row">
        <span>{moving.scale}</span>
        <NumberBox
          name="scale"
          label={moving.scale}
          value={undefined}
          placeholder="1"
          step={0.05}
          onEnter={(factor) => apply({ scale: positive(factor) })}
        />
      </div>
      <AxesRow
        name="stretch"
        label={moving.stretch}
        placeholder="1"
        step={0.05}
        onEnter={(axis, factor) => apply({ stretch: { x: 1, y: 1, [axis]: positive(factor) } })}
      />
    </Fold>
  );
}
