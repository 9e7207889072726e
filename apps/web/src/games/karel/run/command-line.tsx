import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../art/motion.ts';
import { remembered } from '../../../browser/remembered.ts';
import { Button } from '../../../ui/button.tsx';
import { useBox } from '../../../ui/use-box.ts';
import { focusUnlessTouch } from '../focus.ts';

const HISTORY_KEPT = 50;
/** A field that is any narrower has room for the example alone. */
const SENTENCE_PIXELS = 180;
const history = remembered<string[]>('karel-history', [], 'tab', ['']);

/** `onEnter` tells whether the line was taken. One that was not stays, to be corrected. */
export function CommandLine({ onEnter }: { onEnter(line: string): boolean }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => focusUnlessTouch(field.current), []);
  const { width } = useBox(field);
  const [line, setLine] = useState('');
  /** How far back in the history the field is, and what was being typed before going there. */
  const recall = useRef({ back: 0, typed: '' });
  const type = (typed: string): void => {
    recall.current = { back: 0, typed };
    setLine(typed);
  };
  const browse = (by: number): void => {
    const back = clamp(recall.current.back + by, 0, history.value.length);
    recall.current.back = back;
    setLine(history.value[back - 1] ?? recall.current.typed);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const entered = line.trim();
    if (entered === '' || !onEnter(entered)) return;
    history.value = [entered, ...history.value.filter((earlier) => earlier !== entered)].slice(0, HISTORY_KEPT);
    type('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    browse(event.key === 'ArrowUp' ? 1 : -1);
  };
  return (
    <form class="karel-command-line" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        translate={false}
        aria-label={t`Command line`}
        placeholder={width < SENTENCE_PIXELS ? 'move(2)' : t`Type move(2)`}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        enterkeyhint="send"
        spellcheck={false}
        value={line}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button
        icon="previous"
        label={t`Earlier command`}
        disabled={history.value.length === 0}
        onClick={() => browse(1)}
      />
      <Button type="submit" icon="play" label={t`Run the command`} />
    </form>
  );
}
