import { MAX_PLAYLIST_ITEMS } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import type { RoomProps } from '../session.ts';
import { type Item, nameOf, offers } from './offers.ts';

const t = translated({
  en: {
    earlier: (name: string) => `Play ${name} earlier`,
    remove: (name: string) => `Take ${name} off`,
    add: 'Add a match',
    clear: 'No playlist',
  },
  es: {
    earlier: (name) => `Jugar ${name} antes`,
    remove: (name) => `Quitar ${name}`,
    add: 'Añadir una partida',
    clear: 'Sin lista',
  },
});

export function PlaylistEditor({ session, state: { playlist } }: RoomProps): VNode {
  const save = (items: Item[]): void => void session.send({ type: 'playlist', items });
  const without = (item: Item): Item[] => playlist.filter((other) => other !== item);
  return (
    <>
      <ol class="playlist-editor">
        {playlist.map((item, index) => (
          <li key={index}>
            <strong>
              {index + 1}. {nameOf(item)}
            </strong>
            {index > 0 && (
              <Button
                size="small"
                icon="up"
                label={t().earlier(nameOf(item))}
                onClick={() => save(without(item).toSpliced(index - 1, 0, item))}
              />
            )}
            <Button size="small" icon="close" label={t().remove(nameOf(item))} onClick={() => save(without(item))} />
          </li>
        ))}
      </ol>
      <h3>{t().add}</h3>
      <div class="row">
        {offers().map((offer) => (
          <Button
            key={offer.name}
            size="small"
            icon="plus"
            disabled={playlist.length >= MAX_PLAYLIST_ITEMS}
            onClick={() => save([...playlist, offer])}
          >
            {offer.name}
          </Button>
        ))}
      </div>
      <Button onClick={() => save([])}>{t().clear}</Button>
    </>
  );
}
