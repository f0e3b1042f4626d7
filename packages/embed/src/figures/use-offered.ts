import { useState } from 'react';

/** A setting that the reader may change. Their choice holds until the author offers another. */
export function useOffered<Value>(
  offered: Value,
  onChange: (value: Value) => void,
): [Value, (value: Value) => void] {
  const [choice, setChoice] = useState<{ over: Value; value: Value } | null>(null);
  const stands = choice !== null && choice.over === offered;
  if (choice && !stands) setChoice(null);
  const choose = (value: Value): void => {
    setChoice({ over: offered, value });
    onChange(value);
  };
  return [stands ? choice.value : offered, choose];
}
