import { t } from '@lingui/core/macro';
import { championsOf, isSetUpFor, tonightOf } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useGameUi } from '../../shell/use-game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { billOf } from '../lobby/bill.ts';
import { type Offer, offers, setUp, wholeNight } from '../night/offers.ts';
import type { RoomProps } from '../session.ts';
import './match-picker.css';

/** The modes of a whole night, and everything else behind More. */
export function MatchPicker({ session, state, onClose }: RoomProps & { onClose(): void }): VNode {
  const inFront = offers().filter(({ isInFront }) => isInFront);
  const behind = offers().filter(({ isInFront }) => !isInFront);
  const [showsMore, setShowsMore] = useState(behind.some((offer) => isSetUpFor(offer, state)));
  const [isAsking, setAsking] = useState(false);
  const more = useRef<HTMLUListElement>(null);
  const hasPoints = championsOf(tonightOf(state)).length > 0;
  // More is gone once pressed, so what it opened takes the focus.
  const showMore = (): void => {
    setShowsMore(true);
    requestAnimationFrame(() => {
      more.current?.querySelector('button')?.focus();
      more.current?.scrollIntoView({ block: 'nearest' });
    });
  };
  const pick = (offer: Offer): void => {
    onClose();
    if (!isSetUpFor(offer, state)) void session.send(setUp(offer));
  };
  // Its champion is whoever does best in its own matches.
  const planNight = (): void => {
    const items = wholeNight();
    onClose();
    if (hasPoints) void session.send({ type: 'newNight' });
    void session.send({ type: 'playlist', items });
    if (items[0]) void session.send(setUp(items[0]));
  };
  const cardOf = (offer: Offer): VNode => (
    <Card key={offer.name} offer={offer} isChosen={isSetUpFor(offer, state)} onPick={() => pick(offer)} />
  );
  return (
    <Dialog title={t`What shall we play?`} isWide onClose={onClose}>
      <ul class="match-cards">{inFront.map(cardOf)}</ul>
      <div class="row match-picker-actions">
        {state.playlist.length === 0 && (
          <Button icon="list" onClick={hasPoints ? () => setAsking(true) : planNight}>
            {t`Play a whole night`}
          </Button>
        )}
        {!showsMore && <Button icon="plus" onClick={showMore}>{t`More`}</Button>}
      </div>
      {showsMore && (
        <ul ref={more} class="match-cards" data-more>
          {behind.map(cardOf)}
        </ul>
      )}
      {isAsking && (
        <Confirm
          question={t`Start the totals again from 0?`}
          action={t`Play a whole night`}
          onConfirm={planNight}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}

function Card({ offer, isChosen, onPick }: { offer: Offer; isChosen: boolean; onPick(): void }): VNode {
  const { listing, options } = offer;
  // A mode's picture is drawn by its game's own code. Until that comes, or if it never does, the cover stands in.
  const ui = useGameUi(listing.presets && listing.id);
  const { picture, sentence, note } = billOf(listing, ui, options);
  return (
    <li>
      <button type="button" aria-current={isChosen} onClick={onPick}>
        <img src={picture} alt="" width={160} height={120} />
        <span>
          <strong>{offer.name}</strong> <small>{note}</small> <span>{sentence}</span>
        </span>
      </button>
    </li>
  );
}
