import { useState, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Live, useEditor } from '../state/context.ts';
import { Choices } from '../ui/Choices.tsx';
import { Inspector } from './Inspector.tsx';
import { JsonPane } from './JsonPane.tsx';
import { WORDS } from './words.ts';
import './panel.css';

function Keys(): ReactElement {
  return (
    <dl className="pg-keys">
      {useWords(WORDS).keys.map(([keys, effect]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}

const PANES = { inspector: Inspector, json: JsonPane, keys: Keys };

export function Panel(): ReactElement {
  const [{ typed, scene }] = useEditor();
  const text = useWords(WORDS);
  const unfinished = typed && !typed.isValid && typed.over === scene;
  const [pane, setPane] = useState<keyof typeof PANES>(unfinished ? 'json' : 'inspector');
  const Pane = PANES[pane];
  return (
    <div className="pg-panel">
      <Choices
        label={text.panel}
        values={['inspector', 'json', 'keys']}
        names={text.panes}
        value={pane}
        onChange={setPane}
      />
      {pane === 'json' ? (
        <Live>
          <Pane />
        </Live>
      ) : (
        <Pane />
      )}
    </div>
  );
}
