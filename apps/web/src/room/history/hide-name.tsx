import { t } from '@lingui/core/macro';
import { isSuggestedName, type MatchResult, personOf, suggestedNames } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { isolated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import type { RoomProps } from '../session.ts';

/** A name that is on a result and no longer in the roster: its owner has left, or has changed it. */
export function HideNames({ session, state, results }: RoomProps & { results: MatchResult[] }): VNode | null {
  const placings = results.flatMap((result) => result.placings);
  const nameNow = (person: string): string | undefined => state.players.find(({ id }) => id === person)?.name;
  const former = placings.filter(
    (row) =>
      !row.bot &&
      personOf(row) !== state.you &&
      row.name !== nameNow(personOf(row)) &&
      !isSuggestedName(row.name, state.house),
  );
  const hide = (player: string): Promise<unknown> => {
    const taken = [...state.players, ...placings].map(({ name }) => name);
    const free = suggestedNames(state.house.language).find((name) => !taken.includes(name));
    return session.send({ type: 'rename', player, name: nameNow(player) ?? free ?? '?' });
  };
  if (former.length === 0) return null;
  return (
    <details class="past-night">
      <summary>{t`Take a name off the results`}</summary>
      <div class="row">
        {[...new Map(former.map((row) => [row.name, personOf(row)]))].map(([name, player]) => (
          <Button key={name} size="small" icon="close" onClick={() => hide(player)}>
            {t`Hide ${{ name: isolated(name) }}`}
          </Button>
        ))}
      </div>
    </details>
  );
}
