import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { type KarelTypes, type RacerView, rocksLeft, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { language, minutesAndSeconds } from '../../../language/language.ts';
import type { Table } from '../../../table/game-ui.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Avatar, Name, type Person } from '../../../ui/player.tsx';
import { Sprite } from '../art/pictures.tsx';
import { drawRock } from '../art/tiles.ts';
import './race.css';

export function racersByRank({ view, player }: Table<KarelTypes>): RacerView[] {
  return view.racers.toSorted((a, b) => (player(a.player).rank ?? 0) - (player(b.player).rank ?? 0));
}

/** To the tenth of a second, since that can decide a race: 1:05.3. */
export function raceTime(ms: Ms): string {
  const tenths = (Math.floor((ms % 1000) / 100) / 10).toLocaleString(language.value, { minimumFractionDigits: 1 });
  return minutesAndSeconds(Math.floor(ms / 1000)) + tenths.slice(1);
}

export interface RacerLineProps extends Pick<RacerView, 'rocksLeft' | 'wonAt'> {
  person: Person;
}

/** Who it is, with the rocks they have taken, as on the leaderboard, or their winning time. */
export function RacerLine({ person, wonAt, start, ...racer }: RacerLineProps & { start: World }): VNode {
  const rocks = rocksLeft(start);
  return (
    <p class="karel-racer">
      <Avatar of={person} />
      <Name of={person} />
      {wonAt === null ? (
        <span class="karel-racer-state">
          <Sprite of="rock" draw={drawRock} />
          <span class="unseen"> {t`Rocks taken:`} </span>
          {rocks - racer.rocksLeft}/{rocks}
        </span>
      ) : (
        <span class="karel-racer-state" data-won>
          <Icon name="check" label={t({ message: 'Cleared in', context: 'before a time' })} />
          <span>{raceTime(wonAt)}</span>
        </span>
      )}
    </p>
  );
}
