import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { playerColour } from '../../art/palette.ts';
import { scatter } from '../../art/pen.ts';
import trophy from '../../art/trophy.svg';
import { translated } from '../../language/language.ts';
import { Figure, Name } from '../../ui/player.tsx';
import './podium.css';

const t = translated({ en: { podium: 'Podium' }, es: { podium: 'Podio' } });

/** Falls once, as the podium appears. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: 36 }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${scatter(piece, 0) * 100}%`,
            background: playerColour(piece),
            animationDelay: `${scatter(piece, 1) * 1.4}s`,
            animationDuration: `${2 + scatter(piece, 2) * 1.5}s`,
          }}
        />
      ))}
    </div>
  );
}

export function Podium({ standings }: { standings: PlayerView[] }): VNode {
  return (
    <ol class="podium" aria-label={t().podium}>
      {standings.slice(0, 3).map((player) => (
        <li key={player.id} data-rank={player.rank}>
          <Figure of={player} />
          <div class="podium-step">
            <p class="podium-name" style={{ background: playerColour(player.look) }}>
              <Name of={player} />
            </p>
            <strong>{player.rank}</strong>
            {player.rank === 1 && <img src={trophy} alt="" />}
          </div>
        </li>
      ))}
    </ol>
  );
}
