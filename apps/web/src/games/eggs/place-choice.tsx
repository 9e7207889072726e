import { t } from '@lingui/core/macro';
import type { ChoosePlace, ModeTypes, PlaceChoice } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isolated } from '../../language/language.ts';
import { buzz } from '../../sound/buzz.ts';
import { playSound } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { Figure } from '../../ui/player.tsx';
import { PlacePicture, placeName, placeTwist } from './places.tsx';
import './place-choice.css';

/** Between a tour's rounds: whoever is last picks the next place, while all watch. */
export function PlaceChoosing({ table, choice }: { table: Table<ModeTypes>; choice: PlaceChoice }): VNode {
  const { player, places, chosen } = choice;
  const chooser = table.player(player);
  const name = isolated(chooser.name);
  const isMine = player === table.me?.id && !chosen;
  const offers = useRef<HTMLDivElement>(null);
  useEffect(() => {
    playSound(chosen ? 'horn' : 'heal');
    if (!isMine) return;
    buzz('hit');
    // Not a button: someone still pressing Enter to throw would choose without looking.
    offers.current?.focus();
  }, [chosen, isMine]);

  const heading = (): string => {
    if (chosen) return t`Next stop: ${{ place: placeName(chosen) }}!`;
    return isMine ? t`You are last, so you choose!` : t`${name} chooses where we go`;
  };
  return (
    <div class="place-choice" data-chosen={chosen ?? undefined}>
      <header aria-live="polite">
        <Figure of={chooser} pose={chosen ? 'cheering' : 'ready'} />
        <h2>{heading()}</h2>
      </header>
      <div ref={offers} tabIndex={-1}>
        {places.map((place) => {
          const move: ChoosePlace = { type: 'choosePlace', place };
          return (
            <button
              key={place}
              type="button"
              disabled={!isMine}
              data-passed={(chosen && chosen !== place) || undefined}
              onClick={() => table.play(move)}
            >
              <PlacePicture place={place} />
              <strong>{placeName(place)}</strong> <span>{placeTwist(place)}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
