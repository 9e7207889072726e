import { plural, t } from '@lingui/core/macro';
import { markOf, type Pupil, type StageLabel } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/icon.tsx';
import { wordStage } from '../wording/stages.ts';
import './path.css';

interface PathProps {
  stages: readonly StageLabel[];
  own: Pupil;
}

export function stagesCleared({ marks }: Pupil): number {
  return marks.filter(({ cleared }) => cleared).length;
}

export function wordCleared(pupil: Pupil, stages: readonly StageLabel[]): string {
  const cleared = stagesCleared(pupil);
  return plural(stages.length, { one: `${cleared} of # stage cleared`, other: `${cleared} of # stages cleared` });
}

/** A pupil's own way through the lesson. Nothing in it calls them stuck. */
export function Path({ stages, own }: PathProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const here = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (here) list.current?.scrollTo(0, here.offsetTop - list.current.clientHeight / 2);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <ol ref={list} class="karel-path" tabIndex={0}>
      {stages.map((stage, place) => {
        const step = stepOf(own, place);
        return (
          <li key={place} data-step={step} aria-current={place === own.marks.length - 1 ? 'step' : undefined}>
            <span>
              {step === 'done' && <Icon name="check" label={t({ message: 'Done', context: 'a stage' })} />}
              {step === 'here' && <Icon name="play" />}
            </span>
            <bdi>{wordStage(stage).title}</bdi>
          </li>
        );
      })}
    </ol>
  );
}

/** The path as one bar. */
export function Steps({ stages, own }: PathProps): VNode {
  return (
    <span class="karel-steps">
      {stages.map((_, place) => (
        <span key={place} data-step={stepOf(own, place)} />
      ))}
    </span>
  );
}

function stepOf(own: Pupil, place: number): 'done' | 'here' | 'ahead' {
  return markOf(own, place).cleared ? 'done' : place < own.marks.length ? 'here' : 'ahead';
}
