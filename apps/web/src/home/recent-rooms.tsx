import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { listingOf } from '../games/catalog.ts';
import { isolated, language } from '../language/language.ts';
import { enterRoom } from '../shell/enter-room.ts';
import { type Visit, visits } from '../shell/visits.ts';
import './recent-rooms.css';

const ROOMS_SHOWN = 5;
/** Each unit, and how many of it make the next. */
const UNITS = [
  ['minute', 60],
  ['hour', 24],
  ['day', Number.POSITIVE_INFINITY],
] as const;

/** The latest, and then those that had company. */
function recentVisits(): Visit[] {
  return visits.value.filter(({ others }, index) => index === 0 || others > 0).slice(0, ROOMS_SHOWN);
}

/** In one line, for the home page's door. */
export function wordRooms(): string {
  const rooms = recentVisits().length;
  const [friend] = recentVisits().flatMap(({ names }) => names);
  if (rooms === 0) return t`Make a room, and share its link`;
  if (friend === undefined) return t`Your room is still there`;
  const name = isolated(friend);
  const others = rooms - 1;
  if (others === 0) return t`Your room with ${name}`;
  return plural(others, { one: `Your room with ${name}, and # other`, other: `Your room with ${name}, and # others` });
}

/** No code is shown, since this page may be on a stream. */
export function RecentRooms(): VNode | null {
  const shown = recentVisits();
  if (shown.length === 0) return null;
  return (
    <nav class="recent-rooms" aria-label={t`Your rooms`}>
      <h3>{t`Your rooms`}</h3>
      {shown.map((visit) => (
        <button key={visit.code} type="button" onClick={() => enterRoom(visit.code)}>
          <img src={listingOf(visit.game)?.cover} alt="" width={160} height={120} />
          <span>
            <strong translate={false}>{companyOf(visit)}</strong>
            <span class="quiet">
              {listingOf(visit.game)?.texts().name} · {ago(visit.at)}
            </span>
          </span>
        </button>
      ))}
    </nav>
  );
}

function companyOf({ names, others }: Visit): string {
  const more = others > names.length ? ` +${others - names.length}` : '';
  return names.map(isolated).join(', ') + more || t`Just you`;
}

function ago(at: number): string {
  let amount = (Date.now() - at) / 60_000;
  if (amount < 1) return t`just now`;
  for (const [unit, most] of UNITS) {
    if (amount < most) return new Intl.RelativeTimeFormat(language.value).format(-Math.round(amount), unit);
    amount /= most;
  }
  return '';
}
