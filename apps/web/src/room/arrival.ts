import { t } from '@lingui/core/macro';
import { isSuggestedName, type PlayerView } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { isolated } from '../language/language.ts';
import { takeQuickStart } from '../shell/enter-room.ts';
import { isNameNew, ownFigure, playerName } from '../shell/identity.ts';
import { noteVisit, visitTo } from '../shell/visits.ts';
import { toast } from '../ui/messages.tsx';
import { isHost, ownSeat, type Session } from './session.ts';

/** Does what is due on coming in, and then keeps the home page's note of this room. Returns the way to stop. */
export function followVisit(key: string, session: Session, hasClaimed: boolean): () => void {
  let noted: string | undefined;
  return session.state.subscribe((state) => {
    if (!state) return;
    if (noted === undefined) {
      settleIn(session, state, hasClaimed);
      void startQuickly(key, session);
    }
    const news = JSON.stringify([state.game, state.phase, state.players.map(({ name }) => name)]);
    if (news !== noted) noteVisit(state);
    noted = news;
  });
}

/** A seat keeps its name and figure. A new one gets this browser's figure, and a name that was just typed is asked for. */
function settleIn(session: Session, state: State, hasClaimed: boolean): void {
  const { code, house } = state;
  const me = ownSeat(state);
  if (code === null || !me) return;
  const visit = visitTo(code);
  const isAsked = isNameNew.peek();
  const wanted = isAsked || !visit ? playerName.peek().trim() : (visit.name ?? me.name);
  isNameNew.value = false;
  if (hasClaimed) {
    playerName.value = me.name;
    return;
  }
  const figure = ownFigure.peek();
  if (figure && !visit && !me.figure) void session.ask({ type: 'figure', ...figure });
  if ([me.name, me.name.replace(/ \d+$/, '')].includes(wanted)) return;
  if (house.names === 'suggested' && !isHost(state) && !isSuggestedName(wanted, house)) toast(wordReplacedName(me));
  else if (isAsked) void session.send({ type: 'rename', name: wanted });
}

export function wordReplacedName({ name, isNameFixed }: PlayerView): string {
  return isNameFixed
    ? t`The host has named you ${{ name: isolated(name) }}.`
    : t`This room takes only suggested names, so you are ${{ name: isolated(name) }}.`;
}

async function startQuickly(key: string, session: Session): Promise<void> {
  const bots = takeQuickStart(key);
  if (bots === undefined) return;
  for (let bot = 0; bot < bots; bot++) await session.send({ type: 'addBot', level: bot === 1 ? 'normal' : 'easy' });
  await session.send({ type: 'start' });
}
