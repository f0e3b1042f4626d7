import { useId, type ReactElement } from 'react';

interface ChoicesProps<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly names: Readonly<Record<NoInfer<Value>, string>>;
  readonly value: NoInfer<Value>;
  readonly disabled?: NoInfer<Value>;
  readonly onChange: (value: NoInfer<Value>) => void;
}

/** A row of buttons of which one is chosen. They are radio buttons, so the arrow keys work. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className="pg-choices" role="radiogroup" aria-label={props.label}>
      {props.values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={value === props.disabled}
            onChange={() => props.onChange(value)}
          />
          <span>{props.names[value]}</span>
        </label>
      ))}
    </div>
  );
}
