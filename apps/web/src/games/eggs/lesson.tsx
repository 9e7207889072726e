import { t } from '@lingui/core/macro';
import type { EggsOptions, ModeName } from '@oscurilandia/core/games/eggs';
import { render, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../sound/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { cellsOf, drawScene } from './art/scene.ts';
import { learn, learned } from './coach.tsx';
import { CARDS } from './modes/cards.ts';
import { LESSONS } from './modes/lessons.ts';
import './lesson.css';

/** A few guided throws on a corner of a plaza. Nothing in the room waits for it. */
export function Lesson({
  options: { mode },
  onDone,
}: {
  options: Pick<EggsOptions, 'mode'>;
  onDone?(): void;
}): VNode | null {
  const [index, setIndex] = useState(0);
  const plaza = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A short phone shows only the top of it, under the lobby's stage.
    const isPeeping = plaza.current && plaza.current.getBoundingClientRect().top < innerHeight;
    if (isPeeping) plaza.current?.scrollIntoView({ block: 'nearest' });
  }, [mode]);
  const step = LESSONS[mode]?.()[index];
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

/** Before a match that nobody else is waiting for: gives the lesson to someone who has not had it. */
export async function teach(mode: ModeName): Promise<void> {
  if (learned.value.includes(mode)) return;
  const root = document.body.appendChild(document.createElement('div'));
  await new Promise<void>((done) =>
    render(
      <Dialog title={CARDS[mode].texts().name} onClose={done}>
        <Lesson options={{ mode }} onDone={done} />
      </Dialog>,
      root,
    ),
  );
  render(null, root);
  root.remove();
}
