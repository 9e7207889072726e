import type { Ms } from '@oscurilandia/core';
import { plazaView, type EggsReplay as Recording, Tablero } from '@oscurilandia/core/games/eggs';
import type { Placing } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import { minutesAndSeconds } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import type { Person } from '../../ui/player.tsx';
import { drawPlaza } from './art/plaza.ts';
import { PlazaContents } from './plaza-contents.ts';
import { t } from './texts.ts';

const EGG_MS: Ms = 110;
const STRANGER: Person = { name: '?', look: 11, bot: null };

/** A finished round, egg by egg, with the vehicles in plain sight. */
export function EggsReplay({ replay, placings }: { replay: unknown; placings: Placing[] }): VNode {
  const { tablero, opensAt } = replay as Recording;
  const { size, eggs } = tablero;
  const [thrown, setThrown] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const isAtEnd = thrown === eggs.length;

  useEffect(() => {
    if (isAtEnd) setPlaying(false);
    const timer = isPlaying && !isAtEnd ? setTimeout(() => setThrown(thrown + 1), EGG_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, thrown]);

  const contents = useMemo(() => {
    const view = plazaView(Tablero.restore({ ...tablero, eggs: eggs.slice(0, thrown) }), 'uncovered');
    return new PlazaContents(view, (player) => placings.find(({ id }) => id === player) ?? STRANGER);
  }, [thrown]);
  const paintGround = useCallback<Painter>((ctx) => drawPlaza(ctx, size), [size]);
  const toggle = (): void => {
    if (isAtEnd) setThrown(0);
    setPlaying(!isPlaying);
  };
  const elapsed = (eggs[thrown - 1]?.[3] ?? opensAt) - opensAt;
  return (
    <>
      <div class="egg-replay">
        <Board
          size={{ rows: size, columns: size }}
          label={t().replay.board}
          layers={[paintGround, contents.paint]}
          describe={contents.describe}
        />
      </div>
      <div class="row">
        <Button
          size="small"
          tone="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={t().replay[isPlaying ? 'pause' : 'play']}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t().replay.scrubber}
          max={eggs.length}
          value={thrown}
          onInput={({ currentTarget }) => setThrown(currentTarget.valueAsNumber)}
        />
        <strong>{minutesAndSeconds(Math.floor(elapsed / 1000))}</strong>
      </div>
    </>
  );
}
