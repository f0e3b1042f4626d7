import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWords } from '../language.ts';
import { WORDS } from '../words.ts';
import type { Playback } from './use-playback.ts';

export function PlayButton({
  isPlaying,
  toggle,
}: Pick<Playback, 'isPlaying' | 'toggle'>): ReactElement {
  const { play, pause } = useWords(WORDS).task;
  const Icon = isPlaying ? Pause : Play;
  return (
    <button type="button" className="play-button" onClick={toggle}>
      <Icon size={13} fill="currentColor" aria-hidden />
      {isPlaying ? pause : play}
    </button>
  );
}
