import { t } from '@lingui/core/macro';
import { MAX_PLAYLIST_ITEMS } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import type { RoomProps } from '../session.ts';
import { type Item, itemOf, nameOf, offers } from './offers.ts';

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
                label={t`Play ${{ name: nameOf(item) }} earlier`}
                onClick={() => save(without(item).toSpliced(index - 1, 0, item))}
              />
            )}
            <Button
              size="small"
              icon="close"
              label={t`Take ${{ name: nameOf(item) }} off`}
              onClick={() => save(without(item))}
            />
          </li>
        ))}
      </ol>
      <h3>{t`Add a match`}</h3>
      <div class="row">
        {offers().map((offer) => (
          <Button
            key={offer.name}
            size="small"
            icon="plus"
            disabled={playlist.length >= MAX_PLAYLIST_ITEMS}
            onClick={() => save([...playlist, itemOf(offer)])}
          >
            {offer.name}
          </Button>
        ))}
      </div>
      <Button onClick={() => save([])}>{t`No playlist`}</Button>
    </>
  );
}
