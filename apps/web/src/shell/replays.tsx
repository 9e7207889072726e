import { t } from '@lingui/core/macro';
import type { MatchResult } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { replayPath } from '../browser/route.ts';
import { linkForOthers } from '../browser/site.ts';
import { listingOf } from '../games/catalog.ts';
import { withLanguage } from '../language/language.ts';
import type { Replayer } from '../table/game-ui.ts';
import { wordRefusal } from '../table/refusals.ts';
import { ReplayPlayer } from '../table/replay-player.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { copyText } from '../ui/copy.ts';
import { roomUrl } from './api.ts';
import { useRecord } from './use-record.ts';
import './replays.css';

/** Every board of a finished match, one at a time. */
export function Replays({ watchKey, result }: { watchKey: string; result: MatchResult }): VNode {
  const [board, setBoard] = useState(1);
  const record = useRecord<unknown>(roomUrl(watchKey, `matches/${result.match}/replays/${board}`));
  const replayer = useReplayer(result.game);
  const boards = Array.from({ length: result.boards }, (_, index) => index + 1);
  const shown = (): VNode | undefined => {
    if (!record || !replayer) return undefined;
    if (!record.ok)
      return (
        <p role="alert">{record.error === 'not-found' ? t`No replay of this was kept.` : wordRefusal(record.error)}</p>
      );
    if (replayer === 'failed') return <p role="alert">{wordRefusal('unavailable')}</p>;
    return (
      <>
        <ReplayPlayer key={board} replayer={replayer} recording={record.body} placings={result.placings} />
        <Button
          size="small"
          icon="copy"
          onClick={() => copyText(withLanguage(linkForOthers(replayPath(watchKey, result.match))))}
        >
          {t`Copy the replay’s link`}
        </Button>
      </>
    );
  };
  return (
    <div class="replay stack">
      {boards.length > 1 && (
        <Choice label={t`Replay of round`} value={board} options={boards} show={String} onChange={setBoard} />
      )}
      {shown()}
    </div>
  );
}

function useReplayer(game: string): Replayer | 'failed' | undefined {
  const [replayer, setReplayer] = useState<Replayer | 'failed'>();
  useEffect(() => {
    const load = async (): Promise<Replayer | 'failed'> =>
      (await listingOf(game)?.load())?.loadReplayer?.() ?? 'failed';
    load().then(setReplayer, () => setReplayer('failed'));
  }, [game]);
  return replayer;
}
