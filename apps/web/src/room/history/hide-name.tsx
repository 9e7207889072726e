import { t } from '@lingui/core/macro';
import { type Identity, suggestedNames } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { isolated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import type { RoomProps } from '../session.ts';

/** Whoever has left is in no roster, so this is where the host can take their name off the results. */
export function HideNames({ session, state, people }: RoomProps & { people: Identity[] }): VNode | null {
  const taken = [...state.players, ...people].map(({ name }) => name);
  const suggested = suggestedNames(state.house.language);
  const free = suggested.filter((name) => !taken.includes(name));
  const gone = people.filter(
    ({ id, name, bot }) => !bot && !suggested.includes(name) && !state.players.some((player) => player.id === id),
  );
  const hide = (player: string): Promise<unknown> =>
    session.send({ type: 'rename', player, name: free[Math.floor(Math.random() * free.length)] ?? '?' });
  if (gone.length === 0) return null;
  return (
    <details class="past-night">
      <summary>{t`Hide the name of someone who has left`}</summary>
      <div class="row">
        {gone.map(({ id, name }) => (
          <Button key={id} size="small" icon="close" onClick={() => hide(id)}>
            {t`Hide ${{ name: isolated(name) }}`}
          </Button>
        ))}
      </div>
    </details>
  );
}
