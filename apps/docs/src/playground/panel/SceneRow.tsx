import type { ReactElement } from 'react';
import { numberAt, withField } from '../scene/fields.ts';
import { roundSize } from '../scene/measures.ts';
import { useEditor } from '../state/context.ts';
import { NumberField } from './NumberField.tsx';

interface SceneRowProps {
  readonly label: string;
  readonly path: string;
  /** The keys under `path` that get a box each, with the letter on each box. */
  readonly parts?: Readonly<Record<string, string>>;
  /** The value that applies when the field is left out. Without one, it cannot be. */
  readonly fallback?: number;
  readonly step?: number;
}

export const XY = { x: 'x', y: 'y' };

/** A line of the inspector, for one number of the scene or a pair. */
export function SceneRow({ label, path, parts, fallback, step }: SceneRowProps): ReactElement {
  const [{ scene, draft, camera }, dispatch] = useEditor();
  const field = (at: string, name: string, tag?: string): ReactElement => (
    <NumberField
      key={at}
      name={at}
      label={name}
      tag={tag}
      value={numberAt(draft ?? scene, at)}
      placeholder={fallback?.toString()}
      step={step ?? roundSize(camera.height / 400)}
      onEnter={(text) => {
        const omitted = fallback !== undefined && text.trim() === '';
        // Half of a pair cannot be left out.
        const value = omitted ? parts && fallback : text;
        dispatch({ type: 'edit', scene: withField(scene, at, value) });
      }}
    />
  );
  return (
    <div className="pg-row">
      <span>{label}</span>
      {parts
        ? Object.entries(parts).map(([key, tag]) => field(`${path}.${key}`, `${label} ${tag}`, tag))
        : field(path, label)}
    </div>
  );
}
