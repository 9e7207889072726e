import type { ModeName } from '@oscurilandia/core/games/eggs';
import { render } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { learned } from './coach.tsx';
import { cardOf } from './modes/all.ts';

/** Before a match that nobody else is waiting for: gives the lesson to someone new. False if they back out of it. */
export async function teach(mode: ModeName): Promise<boolean> {
  const { Lesson, texts } = cardOf({ mode });
  if (!Lesson || learned.value.includes(mode)) return true;
  const root = document.body.appendChild(document.createElement('div'));
  const goesOn = await new Promise<boolean>((answer) =>
    render(
      <Dialog title={texts().name} onClose={() => answer(false)}>
        <Lesson options={{ mode }} onDone={() => answer(true)} />
      </Dialog>,
      root,
    ),
  );
  render(null, root);
  root.remove();
  return goesOn;
}
