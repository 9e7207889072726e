import { t } from '@lingui/core/macro';
import type { MatchResult } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import logo from '../art/logo.svg';
import { siteUrl } from '../browser/site.ts';
import { language } from '../language/language.ts';
import { roomUrl } from '../shell/api.ts';
import { Preferences } from '../shell/preferences.tsx';
import { Replays } from '../shell/replays.tsx';
import { ResultTable, Verdict } from '../shell/result-table.tsx';
import { playedIn } from '../shell/result-wording.ts';
import { useGameUi } from '../shell/use-game-ui.ts';
import { useRecord } from '../shell/use-record.ts';
import { wordRefusal } from '../table/refusals.ts';
import { Toast } from '../ui/messages.tsx';
import './replay.css';

/** What a shared link opens. It takes no place in the room, and never learns its code. */
export function ReplayPage({ watchKey, match }: { watchKey: string; match: number }): VNode {
  const results = useRecord<MatchResult[]>(roomUrl(watchKey, 'matches'));
  const result = results?.ok ? results.body.find((past) => past.match === match) : undefined;
  const game = result && playedIn(result);
  return (
    <main class="replay-page">
      <header class="row">
        <img src={logo} alt="" width={40} height={40} />
        <h1>{game ? t`Replay: ${game}` : t`Replay`}</h1>
        <Preferences />
      </header>
      <div class="card">
        {result && <Replays watchKey={watchKey} result={result} />}
        {results && !result && (
          <p role="alert">{results.ok ? t`This room has no such match.` : wordRefusal(results.error)}</p>
        )}
      </div>
      <div class="stack">
        {result && <Placings result={result} />}
        <a class="button" data-tone="primary" href={siteUrl.href}>
          {t`Play Oscurilandia`}
        </a>
      </div>
      <Toast />
    </main>
  );
}

function Placings({ result }: { result: MatchResult }): VNode {
  const shown = { result, ui: useGameUi(result.game), you: null };
  return (
    <section class="card stack">
      <h2>{t`Results`}</h2>
      <p class="quiet">{new Date(result.endedAt).toLocaleDateString(language.value, { dateStyle: 'long' })}</p>
      <Verdict {...shown} />
      <ResultTable {...shown} />
    </section>
  );
}
