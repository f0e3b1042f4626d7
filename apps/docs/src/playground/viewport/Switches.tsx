import { Controls, Toggle, useWords } from '@carom/react';
import type { ReactElement } from 'react';
import { useEditor } from '../state/context.ts';
import { RUN_SWITCHES, SWITCHES, withSwitch, type Mode, type Switch } from '../state/look.ts';

/** The figure's own switches, kept in the editor so that links and exports show the same parts. */
export function Switches({ mode }: { readonly mode: Mode }): ReactElement {
  const [{ look, scene }, dispatch] = useEditor();
  const { say } = useWords();
  const applies = (part: Switch): boolean =>
    Boolean(part === 'pieces' ? scene.outlines?.length : mode !== 'sweep' || scene.balls.length);
  const toggle = (part: Switch, label: string): ReactElement => (
    <Toggle
      key={part}
      label={label}
      checked={look.show.includes(part)}
      onChange={(on) => dispatch({ type: 'look', change: { show: withSwitch(look, part, on) } })}
    />
  );
  return (
    <Controls>
      {mode === 'sweep'
        ? SWITCHES.sweep.filter(applies).map((part) => toggle(part, say(`control.${part}`)))
        : RUN_SWITCHES.filter(applies).map((part) => toggle(part, say(`world.${part}`)))}
    </Controls>
  );
}
