import { useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';

/** What each key does when it goes down and when it comes up, by `KeyboardEvent.code`. */
export type Keys = Readonly<Record<string, (down: boolean, event: KeyboardEvent) => void>>;

interface CabinetProps {
  readonly name: string;
  readonly maxWidth: string;
  readonly keys: Keys;
  /** Hears when the player comes and goes, so that a game can pause. */
  readonly onAttention?: (present: boolean) => void;
  readonly children: ReactNode;
}

const STYLE = {
  margin: '0 auto',
  borderRadius: 10,
  WebkitUserSelect: 'none',
  '--carom-max-height': 'none',
} as const;

/** Holds a game, and gives it the keys only while the focus is inside. */
export function Cabinet(props: CabinetProps): ReactElement {
  const { name, maxWidth, keys, onAttention, children } = props;
  const box = useRef<HTMLDivElement>(null);
  const focus = (): void => box.current?.focus({ preventScroll: true });
  const hear = (event: KeyboardEvent, down: boolean): void => {
    const act = keys[event.code];
    if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A slider keeps its arrows.
    if (event.code.startsWith('Arrow') && (event.target as Element).matches('[type=range]')) return;
    event.preventDefault();
    act(down, event);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes keys
    <div
      ref={box}
      role="application"
      aria-label={name}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- and so it takes the focus
      tabIndex={0}
      style={{ ...STYLE, maxWidth }}
      onKeyDown={(event) => hear(event, true)}
      onKeyUp={(event) => hear(event, false)}
      onPointerDown={({ target }) => target instanceof HTMLCanvasElement && focus()}
      // After "New game", Space should serve and not press that button again.
      onClick={({ target }) => (target as Element).matches('[data-leave] *') && focus()}
      // A finger that holds a flipper up does not want a menu.
      onContextMenu={(event) => event.target instanceof HTMLCanvasElement && event.preventDefault()}
      onFocus={() => onAttention?.(true)}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || onAttention?.(false)
      }
    >
      {children}
    </div>
  );
}
