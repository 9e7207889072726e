import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type GameLink, goTo } from '../browser/route.ts';
import { listingOf } from '../games/catalog.ts';
import { createRoom } from '../shell/api.ts';
import { enterRoom } from '../shell/enter-room.ts';
import { Poster } from '../shell/poster.tsx';
import type { GameUi, LinkedProps } from '../table/game-ui.ts';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/messages.tsx';

/** A game's own link, such as a Karel map. Loading it makes no room. */
export function GameLinkPage({ game, query }: GameLink): VNode {
  const [ui, setUi] = useState<GameUi | 'unavailable'>();
  const isOpening = useRef(false);
  const listing = listingOf(game);
  useEffect(() => void listing?.load().then(setUi, () => setUi('unavailable')), [game]);
  const open: LinkedProps['open'] = async (options, into) => {
    if (isOpening.current) return;
    isOpening.current = true;
    const created = await createRoom(game, options);
    isOpening.current = false;
    if (created.ok) enterRoom(created.body.code, into === 'alone' ? 0 : undefined);
    else toast(wordRefusal(created.error));
  };
  const Linked = typeof ui === 'object' ? ui.Linked : undefined;
  return (
    <Poster>
      {Linked && <Linked query={query} open={open} />}
      {!Linked && (ui || !listing) && <p role="alert">{wordRefusal(ui === 'unavailable' ? ui : 'bad-handshake')}</p>}
      <Button onClick={() => goTo(null)}>{t`Home`}</Button>
    </Poster>
  );
}
