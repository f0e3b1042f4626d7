import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import type { Place } from '../sandbox/protocol.ts';
import { WORDS } from '../words.ts';

interface PlaceButtonProps {
  readonly place: Place | null;
  readonly onReveal: (place: Place) => void;
}

/** Goes to the line that an error names. */
export function PlaceButton({ place, onReveal }: PlaceButtonProps): ReactElement | null {
  const words = useWords(WORDS);
  return (
    place && (
      <button type="button" onClick={() => onReveal(place)}>
        {words.goTo(words.stages[place.stage], place.line)}
      </button>
    )
  );
}
