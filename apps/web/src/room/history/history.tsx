import { t } from '@lingui/core/macro';
import {
  isWinFor,
  type MatchResult,
  POINTS_BY_PLACE,
  POINTS_TOGETHER,
  seasonOf,
  tonightOf,
} from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listingOf } from '../../games/catalog.ts';
import { language } from '../../language/language.ts';
import { roomUrl } from '../../shell/api.ts';
import { playedIn, winnersOf } from '../../shell/result-wording.ts';
import { useRecord } from '../../shell/use-record.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';
import { NewNightButton } from '../dialogs/new-night.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { HideNames } from './hide-name.tsx';
import { PastNight, TotalsTable } from './nights.tsx';
import { PastMatch } from './past-match.tsx';
import './history.css';

export function History({ session, state }: RoomProps): VNode {
  const matches = useRecord<MatchResult[]>(roomUrl(state.watchKey, 'matches'), state.matchesPlayed + state.amendments);
  const results = matches?.ok ? matches.body : [];
  const [openedMatch, setOpened] = useState<number>();
  const opened = results.find(({ match }) => match === openedMatch);
  if (opened) {
    return (
      <>
        <div class="row">
          <Button size="small" icon="previous" onClick={() => setOpened(undefined)}>
            {t`All matches`}
          </Button>
          <h3>{titleOf(opened)}</h3>
          <Strike session={session} state={state} result={opened} />
        </div>
        <PastMatch state={state} result={opened} />
      </>
    );
  }
  const { past, totals } = seasonOf(results, state);
  const tonight = results.filter(({ night }) => night === state.night);
  const standings = state.idleSince === null ? t`Tonight’s standings` : t`The last night’s standings`;
  const listOf = (listed: MatchResult[]): VNode => (
    <ol class="past-matches">
      {listed.toReversed().map((result) => (
        <li key={result.match}>
          <MatchButton
            result={result}
            isStruck={state.discarded.includes(result.match)}
            onOpen={() => setOpened(result.match)}
          />
        </li>
      ))}
    </ol>
  );
  return (
    <div class="history">
      <div class="stack">
        <h3>{standings}</h3>
        <TotalsTable caption={standings} you={state.you} totals={tonightOf(state)} />
        <p class="quiet">
          {t`Places earn ${{ points: POINTS_BY_PLACE.join(', ') }} points, and every later place 1.`}{' '}
          {tonight.some(({ teams }) => teams.length > 0) && t`In teams, each player earns their team’s place.`}{' '}
          {tonight.some(({ together }) => together) &&
            t`Playing together, everyone earns ${{ won: POINTS_TOGETHER.won }} for a win and ${{ lost: POINTS_TOGETHER.lost }} for a loss.`}
        </p>
        {isHost(state) && state.phase !== 'playing' && tonight.length > 0 && (
          <div class="row">
            <NewNightButton session={session} state={state} size="small" />
          </div>
        )}
        {past.length > 0 && (
          <>
            <h3>{t`The season`}</h3>
            <TotalsTable
              caption={t`The season`}
              you={state.you}
              totals={totals.map((total) => ({ ...total, wins: total.nightsWon }))}
              won={t`Nights won`}
            />
          </>
        )}
        {isHost(state) && <HideNames session={session} state={state} results={results} />}
      </div>
      <div class="stack">
        <h3>{t`Past matches`}</h3>
        {matches?.ok === false && <p role="alert">{wordRefusal(matches.error)}</p>}
        {state.matchesPlayed === 0 && <p class="quiet">{t`No match has finished yet.`}</p>}
        {listOf(tonight)}
        {past.map((night) => (
          <PastNight key={night.number} night={night} you={state.you}>
            {listOf(night.results)}
          </PastNight>
        ))}
        {results.length > 0 && (
          <Button
            icon="download"
            onClick={() => download(results, state.discarded).catch(() => toast(wordRefusal('unavailable')))}
          >
            {t`Download results (CSV)`}
          </Button>
        )}
      </div>
    </div>
  );
}

function Strike({ session, state, result }: RoomProps & { result: MatchResult }): VNode | null {
  const [isAsked, setAsked] = useState(false);
  if (state.discarded.includes(result.match)) return <p class="tag">{t`Struck from the totals`}</p>;
  if (!isHost(state) || !result.counted) return null;
  return (
    <>
      <Button size="small" tone="danger" icon="close" onClick={() => setAsked(true)}>
        {t`Strike from the totals`}
      </Button>
      {isAsked && (
        <Confirm
          question={t`Take back this match’s points for good?`}
          action={t`Strike from the totals`}
          onConfirm={() => session.send({ type: 'discard', match: result.match })}
          onClose={() => setAsked(false)}
        />
      )}
    </>
  );
}

async function download(results: MatchResult[], discarded: number[]): Promise<void> {
  await (await import('./spreadsheet.ts')).downloadResults(results, discarded);
}

function MatchButton({ result, isStruck, onOpen }: { result: MatchResult; isStruck: boolean; onOpen(): void }): VNode {
  const time = new Date(result.endedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
  return (
    <button type="button" onClick={onOpen}>
      <img src={listingOf(result.game)?.cover} alt="" width={160} height={120} />
      <span>
        <strong>
          {titleOf(result)} {isStruck && <span class="tag">{t`Struck from the totals`}</span>}
        </strong>
        <span class="quiet">
          {time} · {result.winners.some((id) => isWinFor(result, id)) && <Icon name="crown" />}{' '}
          <span translate={false}>{winnersOf(result)}</span>
        </span>
      </span>
    </button>
  );
}

function titleOf(result: MatchResult): string {
  return `${result.match}. ${playedIn(result)}`;
}
