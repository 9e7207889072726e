import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { drawEgg } from '../../art/egg.ts';
import { placed } from '../../art/pen.ts';
import { colourOf } from '../../art/teams.ts';
import { isBigScreen } from '../../browser/big-screen.ts';
import { isolated } from '../../language/language.ts';
import { buzz } from '../../sound/buzz.ts';
import { playSound } from '../../sound/sounds.ts';
import { Crest } from '../../table/teams.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Placard } from '../../ui/placard.tsx';
import { Figure } from '../../ui/player.tsx';
import { useBox } from '../../ui/use-box.ts';
import { useTimeout } from '../../ui/use-timeout.ts';
import { ownSeat, type RoomProps } from '../session.ts';
import { type Staging, stage } from './places.ts';
import './lobby-stage.css';

const FigurePicker = lazy(async () => (await import('../dialogs/figure-picker.tsx')).FigurePicker);

const FLIGHT_MS: Ms = 600;
/** A little over the room's own gap between reactions, so that eager taps are dropped and not refused. */
const RELOAD_MS: Ms = 750;
/** In pixels. Any smaller, and an ordinary name does not fit the placard. */
const LEAST_FIGURE = 70;

type Place = Staging['places'][number];

/** Everyone in the room, standing in the plaza under their placards. */
export function LobbyStage({ session, state }: RoomProps): VNode {
  const ground = useRef<HTMLUListElement>(null);
  const box = useBox(ground);
  const lobbedAt = useRef(Number.NEGATIVE_INFINITY);
  const [landed, setLanded] = useState<number[]>([]);
  const me = ownSeat(state);
  // A host who only runs the room is not part of the crowd.
  const crowd = state.players.filter(({ id, playsNext }) => playsNext || id !== state.host || id === state.you);
  // A big screen leaves nobody out.
  const limits = isBigScreen.value
    ? { least: box.height / 6, most: box.height * 0.62 }
    : { least: LEAST_FIGURE, most: 112 };
  const { size, width, rows, places } = stage(crowd.length, { ...box, ...limits });
  const shown = crowd.slice(0, box.width > 0 ? places.length : 0);
  if (me && shown.length > 0 && !shown.includes(me)) shown.splice(-1, 1, me);
  const placeOf = (player: PlayerId): Place | undefined => places[shown.findIndex(({ id }) => id === player)];
  const eggs = session.reactions.value.flatMap(({ at, ...egg }) => (at === undefined ? [] : [{ ...egg, at }]));

  const seen = useRef(crowd);
  useEffect(() => {
    seen.current = crowd;
  });

  const lobAt = ({ id }: PlayerView): void => {
    if (performance.now() < lobbedAt.current + RELOAD_MS) return;
    lobbedAt.current = performance.now();
    playSound('throw');
    void session.send({ type: 'react', reaction: 'laugh', at: id });
  };
  const land = ({ id, player, at }: (typeof eggs)[number]): void => {
    setLanded((earlier) => [...earlier.slice(-eggs.length * 2), id]);
    if (!me || player === me.id || at === me.id) playSound('miss', 0.7);
    if (at === me?.id) buzz();
  };

  return (
    <section
      class="stage"
      aria-label={t`The plaza`}
      data-crowded={crowd.length * LEAST_FIGURE * 1.15 > box.width || undefined}
    >
      <div class="stage-ground" style={{ fontSize: `${size}px` }}>
        <ul ref={ground}>
          {shown.map((player, index) => (
            <Stander
              // Whoever changes row is put there at once, since a slide would cross other placards.
              key={`${player.id} ${index % rows} of ${rows}`}
              player={player}
              place={placeOf(player.id)}
              width={width}
              walksFrom={box.width + width}
              isNew={!seen.current.some(({ id }) => id === player.id)}
              isEgged={eggs.some(({ id, at }) => at === player.id && landed.includes(id))}
              onTap={me && state.house.reactions && player !== me ? () => lobAt(player) : undefined}
            />
          ))}
        </ul>
        {eggs.map(
          (egg) =>
            landed.includes(egg.id) || (
              <Egg key={egg.id} from={placeOf(egg.player)} to={placeOf(egg.at)} onLand={() => land(egg)} />
            ),
        )}
      </div>
      <div class="stage-kerb">
        {me && (
          <DialogButton title={t`Your figure`} icon="edit">
            <FigurePicker session={session} me={me} />
          </DialogButton>
        )}
        {me && state.house.reactions && shown.length > 1 && <p>{t`Tap someone to egg them`}</p>}
        {box.width > 0 && shown.length < crowd.length && (
          <p class="tag" data-more>{t`and ${{ count: crowd.length - shown.length }} more`}</p>
        )}
      </div>
    </section>
  );
}

interface StanderProps {
  player: PlayerView;
  place: Place | undefined;
  width: number;
  walksFrom: number;
  isNew: boolean;
  isEgged: boolean;
  onTap: (() => void) | undefined;
}

function Stander({ player, place, width, walksFrom, isNew, isEgged, onTap }: StanderProps): VNode | null {
  const [arrives] = useState(isNew);
  if (!place) return null;
  const { x, y, row } = place;
  return (
    <li
      data-arrives={arrives || undefined}
      data-away={!player.connected || undefined}
      data-egged={isEgged || undefined}
      style={{
        width: `${width}px`,
        zIndex: 9 - row,
        transform: `translate(${x - width / 2}px, ${-y}px)`,
        '--from': `${walksFrom - x}px`,
        '--tilt': player.look % 2 ? '1.5deg' : '-1.5deg',
      }}
    >
      <div class="stage-walker">
        <Placard name={player.name} colour={colourOf(player)}>
          <Crest team={player.team} />
        </Placard>
        <Figure of={player} pose={isEgged ? 'egged' : 'picketing'} />
        {onTap && (
          <button type="button" aria-label={t`Lob an egg at ${{ name: isolated(player.name) }}`} onClick={onTap} />
        )}
      </div>
    </li>
  );
}

/** An egg from or to someone who is not shown comes from, or goes, off the stage. */
function Egg({ from, to, onLand }: { from: Place | undefined; to: Place | undefined; onLand(): void }): VNode {
  useTimeout(onLand, FLIGHT_MS);
  const at = (place: Place = { x: -50, y: 0, row: 0 }): string => `translate(${place.x}px, ${-place.y}px)`;
  return (
    <div class="stage-egg" style={{ '--from': at(from), transform: at(to), animationDuration: `${FLIGHT_MS}ms` }}>
      <Drawing of="egg" draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5, scale: 1.45 }, () => drawEgg(ctx))} />
    </div>
  );
}
