import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { useBox } from '../../../ui/use-box.ts';
import { useScrollSign } from '../../../ui/use-scroll-sign.ts';
import { wordMistake, wordTrapped } from '../wording/mistakes.ts';
import { wordOutput } from '../wording/output.ts';
import { Prose } from '../wording/prose.tsx';
import type { Entry, Journal } from './journal.ts';
import { isFailure } from './playback.ts';
import './run.css';

const ICONS = { sent: 'play', failure: 'close', value: 'bot', note: 'again', won: 'check' } satisfies Record<
  string,
  IconName
>;

/** `greeting` stands first, until the entries push it out of sight. */
export function Log({ journal: { entries, dropped }, greeting }: { journal: Journal; greeting: string }): VNode {
  const log = useScrollSign<HTMLDivElement>();
  const { height } = useBox(log);
  const lines = entries.map(lineOf);
  useLayoutEffect(() => {
    // A message that is taller than the log is read from its start.
    const last = log.current?.lastElementChild;
    if (last instanceof HTMLElement) log.current?.scrollTo(0, last.offsetTop);
  }, [lines.map(({ text }) => text).join(), height]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <div ref={log} class="karel-log" role="log" aria-label={t`What the robot says`} tabIndex={0}>
      {[{ tone: 'value', text: greeting } as const, ...lines].map(({ tone, text }, index) => (
        <p key={index && dropped + index} data-tone={tone}>
          <Icon name={ICONS[tone]} />
          <Prose text={text} />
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
      return { tone: 'sent', text: t`Your program` };
    case 'mistake':
      return { tone: 'failure', text: wordMistake(entry.advice, entry.origin === 'editor') };
    case 'trapped':
      return { tone: 'failure', text: wordTrapped() };
    case 'idle':
      return {
        tone: 'value',
        text:
          entry.name === undefined
            ? t`There is no command to run yet.`
            : t`The robot has learnt a word. To use it, write ${{ name: entry.name }}()`,
      };
    case 'printed': {
      const { output, line, times } = entry;
      const report = wordOutput(output);
      const text = (line ? t`Line ${line}: ${report}` : report) + (times > 1 ? ` ×${times}` : '');
      return { tone: isFailure(output) ? 'failure' : 'value', text };
    }
    case 'won':
      return { tone: 'won', text: t`That was the last rock. Stage cleared!` };
    case 'reset':
      return { tone: 'note', text: t`The stage starts again.` };
  }
}
