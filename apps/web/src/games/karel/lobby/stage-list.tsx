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
  chosen: readonly unknown[];
  /** The course, for someone alone, gives each stage its name, its par and their best. A lesson takes several. */
  kind: 'race' | 'course' | 'lesson';
  onChoose(stage: number): void;
}

export function StageList({ chosen, kind, onChoose }: StageListProps): VNode {
  const isCourse = kind === 'course';
  const option = (number: number): VNode => {
    const { title } = wordStage({ stage: number });
    return (
      <label key={number} title={title} data-chosen={chosen.includes(number) || undefined}>
        <input
          type={kind === 'lesson' ? 'checkbox' : 'radio'}
          name="karel-stage"
          aria-label={title}
          aria-describedby={isCourse ? `karel-best-${number}` : undefined}
          checked={chosen.includes(number)}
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
