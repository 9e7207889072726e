import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { translated } from '../../../language/language.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { useBox } from '../../../ui/use-box.ts';
import { wordRunRefusal } from '../wording/mistakes.ts';
import { wordOutput } from '../wording/output.ts';
import type { Entry, Journal } from './journal.ts';
import { isFailure } from './playback.ts';
import './run.css';

const t = translated({
  en: {
    title: 'What the robot says',
    line: 'Line',
    program: 'Your program',
    skipped: 'Skipped to the end of that run.',
    reset: 'The stage starts again.',
    won: 'That was the last rock. Stage cleared!',
  },
  es: {
    title: 'Lo que dice el robot',
    line: 'Línea',
    program: 'Tu programa',
    skipped: 'Se saltó al final de esa ejecución.',
    reset: 'El nivel empieza de nuevo.',
    won: 'Esa era la última roca. ¡Nivel superado!',
  },
});

const ICONS = { sent: 'play', failure: 'close', value: 'bot', note: 'again', won: 'check' } satisfies Record<
  string,
  IconName
>;

/** `greeting` stands first, until the entries push it out of sight. */
export function Log({ journal: { entries, dropped }, greeting }: { journal: Journal; greeting: string }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const { height } = useBox(log);
  const lines = entries.map(lineOf);
  useLayoutEffect(() => {
    if (lines.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.map(({ text }) => text).join(), height]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <div ref={log} class="karel-log" role="log" aria-label={t().title} tabIndex={0}>
      {[{ tone: 'value', text: greeting } as const, ...lines].map(({ tone, text }, index) => (
        <p key={index && dropped + index} data-tone={tone}>
          <Icon name={ICONS[tone]} />
          {text}
        </p>
      ))}
    </div>
  );
}

function lineOf(entry: Entry): { tone: keyof typeof ICONS; text: string } {
  switch (entry.kind) {
    case 'command':
      return { tone: 'sent', text: entry.source };
    case 'program':
      return { tone: 'sent', text: t().program };
    case 'refused':
      return { tone: 'failure', text: wordRunRefusal(entry.refusal) };
    case 'printed': {
      const { output, line, times } = entry;
      const text = `${line ? `${t().line} ${line}: ` : ''}${wordOutput(output)}${times > 1 ? ` ×${times}` : ''}`;
      return { tone: isFailure(output) ? 'failure' : 'value', text };
    }
    case 'won':
      return { tone: 'won', text: t().won };
    default:
      return { tone: 'note', text: t()[entry.kind] };
  }
}
