import type { State } from '@oscurilandia/protocol';
import { takeQuickStart } from '../shell/enter-room.ts';
import { playerName } from '../shell/identity.ts';
import { noteVisit, visitTo } from '../shell/visits.ts';
import type { Session } from './session.ts';

/** Does what is due on coming in, and then keeps the home page's note of this room. Returns the way to stop. */
export function followVisit(key: string, session: Session, hasClaimed: boolean): () => void {
  let noted: string | undefined;
  return session.state.subscribe((state) => {
    if (!state) return;
    if (noted === undefined) {
      settleName(session, state, hasClaimed);
      void startQuickly(key, session);
    }
    const news = JSON.stringify([state.game, state.phase, state.players.map(({ name }) => name)]);
    if (news !== noted) noteVisit(state);
    noted = news;
  });
}

/** A seat keeps its name, so one that was typed since the last visit has to be asked for. A refusal says why not. */
function settleName(session: Session, { code, you, players }: State, hasClaimed: boolean): void {
  const seated = players.find(({ id }) => id === you)?.name;
  const typed = playerName.peek();
  if (code === null || seated === undefined) return;
  if (hasClaimed) playerName.value = seated;
  else if (typed !== visitTo(code)?.typedName && ![seated, seated.replace(/ \d+$/, '')].includes(typed.trim())) {
    void session.send({ type: 'rename', name: typed });
  }
}

async function startQuickly(key: string, session: Session): Promise<void> {
  const bots = takeQuickStart(key);
  if (bots === undefined) return;
  for (let bot = 0; bot < bots; bot++) await session.send({ type: 'addBot', level: bot === 1 ? 'normal' : 'easy' });
  await session.send({ type: 'start' });
}
