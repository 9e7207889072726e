import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isForgetful } from '../../browser/remembered.ts';
import { linkForOthers, siteUrl } from '../../browser/site.ts';
import { listed } from '../../language/language.ts';
import { streakOf } from '../../shell/days.ts';
import { attempts, daysIn, today } from '../../shell/diary.ts';
import { totalStars } from '../../shell/march-progress.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy.ts';
import { Figure, Name } from '../../ui/player.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Frame } from '../frame.tsx';
import { recoverEggs } from '../old-rooms.ts';
import { type CarryFault, carryPath, readCarryLink } from './carry-link.ts';
import { addHere, keptHere } from './kept.ts';
import type { Luggage } from './luggage.ts';
import { qrLoad } from './qr-load.ts';
import './carry.css';

/** `/carry` makes the link, and takes one in. */
export function CarryPage(): VNode {
  const [arrived] = useState(() => (location.hash.length > 1 ? readCarryLink(location.hash) : undefined));
  useEffect(() => addEventListener('hashchange', () => location.reload()), []);
  return (
    <Frame title={t`Your progress`}>
      <main class="daily">
        <section class="carry daily-card card stack">
          {!arrived ? (
            <Leaving />
          ) : typeof arrived === 'string' ? (
            <Fault fault={arrived} />
          ) : (
            <Arriving luggage={arrived} />
          )}
        </section>
      </main>
    </Frame>
  );
}

function Leaving(): VNode {
  useEffect(() => {
    for (const attempt of attempts.peek()) if (attempt.code && !attempt.score) void recoverEggs(attempt);
  }, []);
  const luggage = keptHere();
  const load = qrLoad(luggage, today.value, linkForOthers);
  const parts = {
    replays: t`replays`,
    'old-rivals': t`rivals from before this week`,
    karel: t`Karel’s programs and maps`,
  };
  const leftOut = listed(load?.leftOut.map((part) => parts[part]) ?? []);
  return (
    <>
      <h2>{t`Take it with you`}</h2>
      <p>{t`Open this on your other device. It adds to what is there.`}</p>
      {load && <QrCode text={load.link} label={t`A QR code of your progress`} />}
      {!load && <p class="quiet">{t`There is too much for a QR code. The link carries it all.`}</p>}
      {leftOut && <p class="quiet">{t`The code has no room for ${leftOut}. The link carries it all.`}</p>}
      <Button tone="primary" size="large" icon="copy" onClick={() => copyText(linkForOthers(carryPath(luggage)))}>
        {t`Copy the link`}
      </Button>
      <Contents luggage={luggage} />
      <p class="quiet">{t`Your seats in rooms stay in this browser.`}</p>
    </>
  );
}

function Arriving({ luggage }: { luggage: Luggage }): VNode {
  const [isAdded, setAdded] = useState(false);
  const add = (): void => {
    addHere(luggage);
    setAdded(true);
  };
  const { name, figure } = isAdded ? keptHere() : luggage;
  return (
    <>
      <div class="daily-stage">
        <Figure of={{ name: name ?? '', look: 0, bot: null, ...(figure && { figure }) }} detail={240} />
      </div>
      <h2 aria-live="polite">{isAdded ? t`It is all here!` : name ? <Name of={{ name }} /> : t`Your progress`}</h2>
      <Contents luggage={isAdded ? keptHere() : luggage} />
      {isForgetful && <p class="daily-fault">{t`This browser blocks site data, so it cannot keep any of this.`}</p>}
      {isAdded ? (
        <a class="button" data-tone="primary" data-size="large" href={siteUrl.href}>
          {t`Play`}
        </a>
      ) : (
        <>
          <Button tone="primary" size="large" disabled={isForgetful} onClick={add}>
            {t`Add to this browser`}
          </Button>
          <p class="quiet">{t`What is here already is kept.`}</p>
        </>
      )}
    </>
  );
}

function Fault({ fault }: { fault: CarryFault }): VNode {
  const words = {
    damaged: t`This link was cut short or altered. Copy it again, and send it by mail or in a note.`,
    'too-long': t`This link holds more than a browser keeps.`,
    newer: t`This link is from a newer version of the game. Reload, and try it again.`,
  };
  return (
    <>
      <h2>{t`Nothing was changed`}</h2>
      <p class="daily-fault" role="alert">
        {words[fault]}
      </p>
    </>
  );
}

function Contents({ luggage }: { luggage: Luggage }): VNode {
  const days = streakOf(daysIn(luggage.attempts), today.value);
  const plazas = luggage.attempts.length;
  const rivals = new Set(luggage.rivals.map(({ name }) => name.toLowerCase())).size;
  const stars = totalStars(luggage.march);
  const stages = Object.keys(luggage.course).length;
  const programs = Object.keys(luggage.drafts).length;
  const maps = luggage.maps.length;
  const lines = [
    days && t`${plural({ days }, { one: '# day', other: '# days' })} in a row`,
    plazas && plural(plazas, { one: '# plaza', other: '# plazas' }),
    rivals && plural(rivals, { one: '# rival', other: '# rivals' }),
    stars && plural(stars, { one: '# star', other: '# stars' }),
    stages && plural(stages, { one: '# Karel stage', other: '# Karel stages' }),
    programs && plural(programs, { one: '# program', other: '# programs' }),
    maps && plural(maps, { one: '# map', other: '# maps' }),
  ];
  return (
    <ul class="carry-contents row">
      {lines.filter(Boolean).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
