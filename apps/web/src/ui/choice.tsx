import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  /** How an option is shown. A `value` that is not among the options is shown too. */
  show(option: NoInfer<Value>): ComponentChildren;
  /** Without it the choice can only be read. */
  onChange: ((value: NoInfer<Value>) => void) | undefined;
  class?: string;
}

/** One of a few, as radio buttons. */
export function Choice<Value>({ label, value, options, show, onChange, ...rest }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={rest.class ?? 'choice'} disabled={!onChange}>
      <legend>{label}</legend>
      <div>
        {(options.includes(value) ? options : [...options, value]).map((option) => (
          <label key={String(option)} data-chosen={option === value || undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange?.(option)} />
            {show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange: ((isOn: boolean) => void) | undefined;
}

export function Switch({ label, isOn, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} disabled={!onChange} onChange={() => onChange?.(!isOn)} />
      {label}
    </label>
  );
}
