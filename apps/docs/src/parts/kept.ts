import {
  createContext,
  type Dispatch,
  type SetStateAction,
  useContext,
  useEffect,
  useState,
} from 'react';

/** What the reader has done on this page, by name. It outlives a change of language. */
export const KeptContext = createContext<Map<string, unknown> | null>(null);

/** `useState`, for a value that the page's translation takes over. No two on a page share a name. */
export function useKept<Value>(
  name: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const kept = useContext(KeptContext);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- one name holds one type
  const [value, setValue] = useState(kept?.has(name) ? (kept.get(name) as Value) : initial);
  useEffect(() => void kept?.set(name, value), [kept, name, value]);
  return [value, setValue];
}
