import type { ComponentChildren, VNode } from 'preact';
import { useId, useReducer } from 'preact/hooks';
import './choice.css';

const ANSWER_MS = 800;

/**
 * A browser ticks an input at once, though the room may refuse the change or never hear of it. So the look follows the
 * value alone, and a later render puts the input back in step.
 */
function useRecheck(): () => void {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  return () => void setTimeout(render, ANSWER_MS);
}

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
  const recheck = useRecheck();
  return (
    <fieldset class={rest.class ?? 'choice'} disabled={!onChange}>
      <legend>{label}</legend>
      <div>
        {(options.includes(value) ? options : [...options, value]).map((option) => (
          <label key={String(option)} data-chosen={option === value || undefined}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onInput={recheck}
              onChange={() => onChange?.(option)}
            />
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
  const recheck = useRecheck();
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn}
        data-on={isOn || undefined}
        onInput={recheck}
        disabled={!onChange}
        onChange={() => onChange?.(!isOn)}
      />
      {label}
    </label>
  );
}
