import type { VNode } from 'preact';
import { translated } from '../language/language.ts';
import type { GameListing } from '../table/game-ui.ts';
import { Choice } from '../ui/choice.tsx';
import { catalog } from './catalog.ts';
import './game-picker.css';

const t = translated({ en: { game: 'Game' }, es: { game: 'Juego' } });

export function GamePicker({ game, onPick }: { game: GameListing; onPick(game: GameListing): void }): VNode {
  return (
    <div class="game-picker">
      <Choice
        class="game-covers"
        label={t().game}
        value={game}
        options={catalog}
        onChange={onPick}
        show={({ cover, texts }) => (
          <>
            <img src={cover} alt="" width={160} height={120} />
            {texts().name}
          </>
        )}
      />
      <p class="quiet">{game.texts().blurb}</p>
    </div>
  );
}
