import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import { type MatchResult, personOf, tonightOf } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { colourOf } from '../../art/teams.ts';
import { isBigScreen } from '../../browser/big-screen.ts';
import { ResultTable } from '../../shell/result-table.tsx';
import { endingOf, linesOf, verdictOf } from '../../shell/result-wording.ts';
import { stepsOf } from '../../shell/steps.ts';
import { awardsShown } from '../../table/facts.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Placard } from '../../ui/placard.tsx';
import { Figure } from '../../ui/player.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { HistoryButton } from '../menu/history-button.tsx';
import { useCrowning } from '../night/crowning.ts';
import { isHost, type RoomProps } from '../session.ts';
import { AwardCards } from './award-cards.tsx';
import { Confetti, Podium } from './podium.tsx';
import { ReplayLink } from './replay-link.tsx';
import { useReveal } from './use-reveal.ts';
import { WhatNext } from './what-next.tsx';
import './results.css';

/** Nobody stands at a big screen to turn the page. */
const PAGE_MS: Ms = 12_000;
/** A long table needs time to scroll to its end. */
const ROW_MS: Ms = 400;

const PictureOffer = lazy(async () => (await import('./picture-offer.tsx')).PictureOffer);

const suspense = (): Record<string, string> => ({
  third: t`In third place…`,
  second: t`In second place…`,
  drumroll: t`And the winner is…`,
});

export interface ResultsProps extends RoomProps {
  ui: GameUi;
  result: MatchResult;
  /** This page saw the match end, and has not revealed the result yet. */
  isFresh: boolean;
  onShowBoard(): void;
}

export function Results(props: ResultsProps): VNode {
  const { session, state, ui, result } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const steps = stepsOf(result);
  const isWon = result.winners.length > 0;
  const reveal = useReveal(result.together && isWon ? [1] : steps.map(({ rank }) => rank), props.isFresh);
  const isKnown = reveal.shows === 1;
  const crowning = useCrowning(state, reveal.isOver);
  const words = crowning?.words ?? suspense()[reveal.moment] ?? verdictOf(result, state.you);
  const ending = endingOf(result, ui, state.discarded);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [words, reveal.isOver]);
  return (
    <main
      class="results"
      data-revealing={!reveal.isOver || undefined}
      data-crowning={crowning && props.isFresh ? '' : undefined}
    >
      <div class="results-stage" data-won={(isKnown && isWon) || undefined}>
        <h2 key={words} ref={heading} class="shout" tabIndex={-1}>
          {words}
        </h2>
        {ending && <p class="results-ending">{isKnown && !crowning && ending}</p>}
        {crowning ? (
          <Podium key="night" steps={crowning.steps} shows={1} linesOf={crowning.linesOf} />
        ) : result.counted && result.together && ui.Finale ? (
          <ui.Finale result={result} people={result.placings} />
        ) : steps.length > 0 ? (
          <Podium steps={steps} shows={reveal.shows} linesOf={(step) => linesOf(result, ui, step)} />
        ) : (
          <div class="results-void">
            {result.placings.slice(0, 3).map((placing) => (
              <div key={placing.id}>
                <Placard name={placing.name} colour={colourOf(placing)} />
                <Figure of={placing} pose={isWon ? 'cheering' : 'egged'} />
              </div>
            ))}
          </div>
        )}
      </div>
      {props.isFresh && isWon && isKnown && <Confetti key={crowning ? 'night' : 'match'} />}
      {reveal.isOver ? (
        <>
          <Details {...props} />
          {ui.Summary && (
            <div class="results-summary">
              <ui.Summary table={session.tableOf(state)} />
            </div>
          )}
          <WhatNext {...props} />
        </>
      ) : (
        <div class="results-skip">
          <Button icon="next" onClick={reveal.skip}>
            {t`Skip`}
          </Button>
        </div>
      )}
    </main>
  );
}

/** The awards, with the table one tap away. */
function Details({ session, state, ui, result, onShowBoard }: ResultsProps): VNode {
  const awards = awardsShown(ui.awards?.(result) ?? [], result);
  const [page, setPage] = useState({ isTable: false, wasChosen: false });
  const shownMs = PAGE_MS + (page.isTable ? result.placings.length * ROW_MS : 0);
  useTimeout(() => setPage({ ...page, isTable: !page.isTable }), isBigScreen.value && !page.wasChosen && shownMs, [
    page,
  ]);
  const isTable = page.isTable || awards.length === 0;
  const tonight = tonightOf(state);
  const totalOf = (player: PlayerId): number => {
    const person = personOf(result.placings.find(({ id }) => id === player) ?? { id: player });
    return tonight.find(({ id }) => id === person)?.score ?? 0;
  };
  return (
    <div class="stack results-details">
      {awards.length > 0 && (
        <div class="results-pages">
          <Button
            size="small"
            icon="crown"
            pressed={!isTable}
            onClick={() => setPage({ isTable: false, wasChosen: true })}
          >
            {t`Awards`}
          </Button>
          <Button
            size="small"
            icon="list"
            pressed={isTable}
            onClick={() => setPage({ isTable: true, wasChosen: true })}
          >
            {t({ message: 'Table', comment: 'The table of scores.' })}
          </Button>
        </div>
      )}
      {isTable ? (
        <div key="table" class="card stack results-table">
          <ResultTable result={result} ui={ui} you={state.you} last={{ heading: t`Tonight`, of: totalOf }} />
        </div>
      ) : (
        <AwardCards awards={awards} result={result} you={state.you} />
      )}
      <div key="actions" class="row results-actions">
        {result.counted && (
          <DialogButton title={t`Picture`} icon="picture">
            <PictureOffer result={result} ui={ui} />
          </DialogButton>
        )}
        <Button size="small" icon="grid" onClick={onShowBoard}>
          {t`See the board`}
        </Button>
        <ReplayLink watchKey={state.watchKey} match={result.match} />
        <HistoryButton session={session} state={state} />
        {isHost(state) && (
          <Button size="small" icon="dice" onClick={() => session.send({ type: 'lobby' })}>
            {t`Change game or settings`}
          </Button>
        )}
      </div>
    </div>
  );
}
