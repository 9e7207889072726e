import { t } from '@lingui/core/macro';
import type { BotLevel } from '@oscurilandia/core';
import { soloOfBot } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempts, type Score, today } from '../shell/diary.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Avatar, Name, type Person } from '../ui/player.tsx';
import { scoreOf } from './attempts.ts';
import { wordDay } from './dates.ts';
import { rivals as knownRivals } from './known-rivals.ts';
import { me, personNamed } from './people.ts';
import { EggByEgg, wordWatch } from './review.tsx';
import { type Rival, weekOf } from './rivals.ts';
import './tables.css';

const LEVELS: BotLevel[] = ['hard', 'normal', 'easy'];

interface Row extends Pick<Score, 'points' | 'accuracy'> {
  person: Person;
  isMe?: boolean;
  eggs?: number[] | undefined;
}

/** Everyone who is known to have played this plaza, and the three bots. */
export function PlazaTable({ seed, score, rivals }: { seed: string; score: Score; rivals: Rival[] }): VNode {
  const [bots, setBots] = useState<(Score & { bot: BotLevel })[]>([]);
  const [watched, setWatched] = useState<Row>();
  // After the first paint, since three games take a slow phone a moment.
  useEffect(() => setBots(LEVELS.map((bot) => ({ bot, ...scoreOf(soloOfBot(seed, bot)) }))), [seed]);
  const botNames = { easy: t`Easy bot`, normal: t`Normal bot`, hard: t`Hard bot` };
  const rows: Row[] = [
    { ...score, person: { ...me(), name: t`You` }, isMe: true },
    ...rivals.map((rival) => ({ ...rival, person: personNamed(rival.name) })),
    ...bots.map(({ bot, ...result }, place) => ({ ...result, person: { name: botNames[bot], look: place + 1, bot } })),
  ];
  rows.sort((a, b) => b.points - a.points || (b.accuracy ?? 0) - (a.accuracy ?? 0));
  return (
    <section class="panel">
      <table class="daily-table">
        <thead>
          <tr>
            <th scope="col">
              <h3>{t`This plaza`}</h3>
            </th>
            <th scope="col">{t`Points`}</th>
            <th scope="col">{t`Accuracy`}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place} data-me={row.isMe}>
              <th scope="row">
                <div>
                  <Avatar of={row.person} /> <Name of={row.person} />
                  {row.eggs && (
                    <Button size="small" icon="eye" label={wordWatch(row.person)} onClick={() => setWatched(row)} />
                  )}
                </div>
              </th>
              <td>
                <strong>{row.points}</strong>
              </td>
              <td>{row.accuracy === undefined ? '–' : t`${{ percent: row.accuracy }}%`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {watched?.eggs && (
        <Dialog title={wordWatch(watched.person)} onClose={() => setWatched(undefined)}>
          <EggByEgg seed={seed} eggs={watched.eggs} thrower={watched.person} />
        </Dialog>
      )}
    </section>
  );
}

/** Once there is someone to compare with. */
export function WeekTable(): VNode | null {
  const { days, rows } = weekOf(knownRivals.value, attempts.value, today.value);
  if (rows.length < 2) return null;
  const bestOf = (day: number): number => Math.max(...rows.map(({ points }) => points[day] ?? 0));
  return (
    <section class="daily-week panel">
      <h3>{t`This week`}</h3>
      <table class="daily-table">
        <thead>
          <tr>
            <td />
            {days.map((day) => (
              <th key={day} scope="col" aria-label={wordDay(day, { weekday: 'long' })}>
                {wordDay(day, { weekday: 'narrow' })}
              </th>
            ))}
            <th scope="col">{t`Total`}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, points, total }) => (
            <tr key={name ?? ''} data-me={name === undefined || undefined}>
              <th scope="row">
                <div>
                  <Name of={{ name: name ?? t`You` }} />
                </div>
              </th>
              {points.map((made, day) => (
                <td key={day}>{made === bestOf(day) ? <b>{made}</b> : (made ?? '·')}</td>
              ))}
              <td>
                <strong>{total}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
