import { t } from '@lingui/core/macro';
import { STAGES } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/icon.tsx';
import { shortest } from '../course.ts';
import { wordStage } from '../wording/stages.ts';

const LESSONS = [...new Set(STAGES.map(({ teaches }) => teaches))];

const LESSON_NAMES = {
  commands: () => t`Commands`,
  loops: () => t`Loops`,
  conditions: () => t`Conditions`,
  functions: () => t`Functions`,
};

interface StageListProps {
  stage: number | null;
  /** For someone alone: each stage has its name, its par and their best. */
  isCourse: boolean;
  onChoose(stage: number): void;
}

export function StageList({ stage, isCourse, onChoose }: StageListProps): VNode {
  const option = (number: number): VNode => {
    const { title } = wordStage({ stage: number });
    return (
      <label key={number} title={title} data-chosen={number === stage || undefined}>
        <input
          type="radio"
          name="karel-stage"
          aria-label={title}
          aria-describedby={isCourse ? `karel-best-${number}` : undefined}
          checked={number === stage}
          onChange={() => onChoose(number)}
        />
        {isCourse ? title : number}
        {isCourse && <Best stage={number} />}
      </label>
    );
  };
  return (
    <fieldset
      class="wide karel-stages"
      aria-label={t({ message: 'Stage', context: 'a level' })}
      data-course={isCourse || undefined}
    >
      {LESSONS.map((lesson) => (
        <fieldset key={lesson} class="choice">
          <legend>{LESSON_NAMES[lesson]()}</legend>
          <div>{STAGES.map(({ teaches }, number) => teaches === lesson && option(number))}</div>
        </fieldset>
      ))}
      {isCourse && <p class="quiet">{t`Beside each par is your shortest program, in statements.`}</p>}
    </fieldset>
  );
}

function Best({ stage }: { stage: number }): VNode {
  const best = shortest.value[stage];
  const par = STAGES[stage]?.par ?? 0;
  return (
    <span id={`karel-best-${stage}`} class="karel-best">
      {best !== undefined && (
        <span class="tag karel-length" data-at-par={best <= par || undefined}>
          <Icon
            name={best <= par ? 'crown' : 'check'}
            label={best <= par ? t`cleared at par, shortest program:` : t`cleared, shortest program:`}
          />{' '}
          {best}
        </span>
      )}{' '}
      {par > 0 && t({ message: `par ${par}`, comment: 'As in golf: the length of a good program' })}
    </span>
  );
}
