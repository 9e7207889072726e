import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { GameListing } from '../table/game-ui.ts';
import { Choice } from '../ui/choice.tsx';
import { catalog } from './catalog.ts';
import './game-picker.css';

export function GamePicker({ game, onPick }: { game: GameListing; onPick(game: GameListing): void }): VNode {
  return (
    <div class="game-picker">
      <Choice
        class="game-covers"
        label={t`Game`}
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
