import '@fontsource/lilita-one';
import '@fontsource-variable/nunito';
import './styles/tokens.css';
import './styles/base.css';
import './styles/forms.css';
import './styles/helpers.css';
import { t } from '@lingui/core/macro';
import { render, type VNode } from 'preact';
import { keepTextLive } from './browser/live-text.ts';
import { gameLink, isCarryPage, isMarchPage, plazaLink, route } from './browser/route.ts';
import { withWords } from './language/catalogs.ts';
import { startSpeaking } from './language/choice.ts';

import { RoomPage } from './room/room-page.tsx';
import { FaultBoundary } from './ui/fault-boundary.tsx';
import { lazy } from './ui/lazy.tsx';
import { Announcements, Toast, toast } from './ui/messages.tsx';

const Home = lazy(async () => (await import('./home/home.tsx')).Home);
const GameLinkPage = lazy(async () => (await import('./home/game-link-page.tsx')).GameLinkPage);

function App(): VNode {
  const room = route.value;
  const outside = gameLink.value ? <GameLinkPage {...gameLink.value} /> : <Home />;
  return (
    <>
      {room ? <RoomPage key={room.key} roomKey={room.key} /> : outside}
      <Toast />
      <Announcements />
    </>
  );
}

async function start(root: HTMLElement): Promise<void> {
  await Promise.all([startSpeaking(), !Array.prototype.toSorted && import('./browser/polyfills.ts')]);
  keepTextLive(root);
  const show = (page: VNode): void => render(<FaultBoundary>{page}</FaultBoundary>, root);
  const opened = route.peek();
  if (opened?.replay) {
    const { ReplayPage } = await withWords(import('./replay/replay-page.tsx'));
    show(<ReplayPage watchKey={opened.key} match={opened.replay} />);
  } else if (isCarryPage) {
    const { CarryPage } = await withWords(import('./daily/carry/carry-page.tsx'));
    show(<CarryPage />);
  } else if (isMarchPage) {
    const { MarchPage } = await withWords(import('./march/march-page.tsx'));
    show(<MarchPage />);
  } else if (plazaLink) {
    const { DailyPage } = await withWords(import('./daily/daily-page.tsx'));
    show(<DailyPage {...plazaLink} />);
  } else {
    show(<App />);
    if (document.querySelector('meta[name=not-found]'))
      toast(t`There is nothing at that address. This is the home page.`);
  }
}

// In a browser that is too old, `too-old.js` has taken it away.
const root = document.getElementById('app');
if (root) void start(root);
