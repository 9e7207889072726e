import '@fontsource/lilita-one';
import '@fontsource-variable/nunito';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { render, type VNode } from 'preact';
import { route } from './app/route.ts';
import { Home } from './home/home.tsx';
import { RoomPage } from './room/room-page.tsx';
import { Announcements, Toast } from './ui/messages.tsx';

function App(): VNode {
  const room = route.value;
  return (
    <>
      {room ? <RoomPage key={room.key} roomKey={room.key} /> : <Home />}
      <Toast />
      <Announcements />
    </>
  );
}

const root = document.getElementById('app') ?? document.body;
const opened = route.peek();
if (opened?.replay) {
  const { key, replay } = opened;
  void import('./replay/replay-page.tsx').then(({ ReplayPage }) =>
    render(<ReplayPage watchKey={key} match={replay} />, root),
  );
} else {
  render(<App />, root);
}
