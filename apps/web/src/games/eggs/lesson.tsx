import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound, type SoundName } from '../../sound/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { cellsOf, drawScene, type Scene } from './art/scene.ts';
import { learn } from './coach.tsx';
import type { LessonProps } from './mode-card.ts';
import './lesson.css';

export interface Step {
  text: string;
  /** Its target leads to the next step. The last has none. */
  scene: Scene;
  /** Of the throw at the target, if it is no miss. */
  sound?: SoundName;
}

/** A few guided throws on a corner of a plaza. Nothing in the room waits for it. */
export function lessonOf(steps: () => Step[]): (props: LessonProps) => VNode {
  return (props) => <Lesson {...props} steps={steps()} />;
}

function Lesson({ options: { mode }, onDone, steps }: LessonProps & { steps: Step[] }): VNode | null {
  const [index, setIndex] = useState(0);
  const plaza = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A short phone shows only the top of it, under the lobby's stage.
    const isPeeping = plaza.current && plaza.current.getBoundingClientRect().top < innerHeight;
    if (isPeeping) plaza.current?.scrollIntoView({ block: 'nearest' });
  }, [mode]);
  const step = steps[index];
  if (!step) return null;
  const cells = cellsOf(step.scene);
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const target = cells.flat().findIndex((signs) => signs.includes('@'));
  const finish = (): void => {
    learn(mode);
    onDone?.();
  };
  const advance = (): void => {
    playSound(step.sound ?? 'miss');
    setIndex(index + 1);
  };
  const place = {
    left: `${(100 * (target % columns)) / columns}%`,
    top: `${(100 * Math.floor(target / columns)) / rows}%`,
    width: `${100 / columns}%`,
    height: `${100 / rows}%`,
  };
  return (
    <div class="lesson">
      <p aria-live="polite">{step.text}</p>
      <div ref={plaza} class="lesson-plaza">
        <Drawing width={columns} height={rows} of={`${mode} ${index}`} draw={(ctx) => drawScene(ctx, step.scene)} />
        {target >= 0 && <button type="button" aria-label={t`Throw at the target`} style={place} onClick={advance} />}
      </div>
      <Button tone={target < 0 ? 'primary' : 'plain'} size="small" onClick={finish}>
        {target < 0 ? t`Got it` : t({ message: 'Skip', context: 'a lesson' })}
      </Button>
    </div>
  );
}
