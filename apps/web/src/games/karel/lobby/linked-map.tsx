import { printMap } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { translated } from '../../../language/language.ts';
import type { LinkedProps } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { wordStage } from '../wording/stages.ts';
import { mapIn } from './map-link.ts';

const PICTURE_PIXELS = 400;

const t = translated({
  en: {
    pitch: 'Program the robot to take every rock.',
    play: 'Play this map',
    room: 'Race friends on it',
    damaged: 'This link does not hold a whole map. Ask for it again.',
  },
  es: {
    pitch: 'Programa al robot para que recoja todas las rocas.',
    play: 'Jugar este mapa',
    room: 'Competir con amigos en él',
    damaged: 'Este enlace no trae un mapa completo. Pídelo de nuevo.',
  },
});

/** What a teacher's link opens. */
export function LinkedMap({ query, open }: LinkedProps): VNode {
  const { name, parsed } = mapIn(query);
  if (!parsed.ok) return <p role="alert">{t().damaged}</p>;
  const options = { map: printMap(parsed.world) };
  return (
    <div class="stack karel-linked">
      <h2>
        Karel: <bdi translate={false}>{name || wordStage(null).title}</bdi>
      </h2>
      <WorldPicture world={parsed.world} side={PICTURE_PIXELS} />
      <p>{t().pitch}</p>
      <Button tone="primary" size="large" icon="play" onClick={() => open(options, 'alone')}>
        {t().play}
      </Button>
      <Button onClick={() => open(options, 'lobby')}>{t().room}</Button>
    </div>
  );
}
