import { useHead } from '@rspress/core/runtime';
import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { readyActivities } from '../../homework/ready.ts';
import { MODES } from '../state/look.ts';
import { Choices } from '../ui/Choices.tsx';
import { Tool } from '../ui/Tool.tsx';
import { useText } from '../words.ts';
import './activity.css';
import { ActivityBar } from './ActivityBar.tsx';
import { problemOf } from './draft/questions.ts';
import { useDrafts, useSettled } from './draft/use-drafts.ts';
import { AddQuestion, Questions } from './editor/Questions.tsx';
import { leaveFor, presentScene } from './present-scene.ts';
import { Preview, StillScene } from './preview/Preview.tsx';
import { problemText } from './problem.ts';
import { useActivityText } from './words.ts';

/** The playground's third mode, in which scenes become questions. */
export function ActivityMode(): ReactElement {
  const text = useActivityText();
  const { words, locale } = text;
  const shared = useText();
  const [drafts, dispatch, error, setError] = useDrafts(text);
  const [scene] = useState(presentScene);
  const draft = drafts.present;
  const settled = useSettled(draft);
  // Typing waits for a pause, and any other change shows at once.
  const shown =
    drafts.run !== undefined &&
    settled.selected === draft.selected &&
    settled.activity.questions.length > 0
      ? settled
      : draft;
  useHead({ title: `${draft.activity.title || words.untitled} - Carom` }, { tagPriority: 'high' });
  const faulty = shown.activity.questions.filter(problemOf).map(({ id }) => id);
  return (
    <div className="act">
      <div className="act-bar">
        <Choices
          label={shared.mode}
          values={[...MODES, 'activity']}
          names={shared.modes}
          value="activity"
          onChange={(mode) => mode === 'activity' || leaveFor(mode)}
        />
        <ActivityBar {...{ drafts, dispatch }} onError={setError} />
      </div>
      {error && (
        <div className="pg-problem act-wide" role="alert">
          <span>
            <b>{words.notOpened}</b> {problemText(error, text)}
          </span>
          <Tool label={words.dismiss} icon={<X />} onClick={() => setError(null)} />
        </div>
      )}
      {draft.activity.questions.length > 0 ? (
        <>
          <Questions {...{ draft, faulty, dispatch }} />
          <Preview {...shown} />
        </>
      ) : (
        <>
          <div className="act-form">
            <p className="act-intro">{words.intro}</p>
            <AddQuestion {...{ draft, dispatch }} />
            <h2>{words.ready}</h2>
            <ul className="act-list">
              {readyActivities(locale).map((activity) => (
                <li key={activity.title}>
                  <button type="button" onClick={() => dispatch({ type: 'open', activity })}>
                    {activity.title}
                  </button>
                </li>
              ))}
            </ul>
          </div>
          <div className="act-preview">
            <StillScene scene={scene} />
            <p className="pg-note">{words.introScene}</p>
          </div>
        </>
      )}
    </div>
  );
}
