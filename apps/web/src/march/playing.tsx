import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { returnToBoard } from '../board/focus.ts';
import { CountedPicture } from '../games/eggs/places.tsx';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { Preferences } from '../shell/preferences.tsx';
import { wakeSpeaker } from '../sound/synth.ts';
import { useWholeWindow } from '../table/use-whole-window.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { useTimeout } from '../ui/use-timeout.ts';
import { go } from './address.ts';
import { HintWords } from './hint-words.tsx';
import { keepMoves } from './kept.ts';
import { MarchBoard } from './march-board.tsx';
import type { Plaza } from './plazas.ts';
import type { Position } from './position.ts';
import { Stars } from './stars.tsx';
import type { NOTES } from './story.ts';
import { Tally } from './tally.tsx';
import { useHint } from './use-hint.ts';
import { usePlay } from './use-play.ts';
import './playing.css';

const SPEAKER_AFTER_MS = 300;

interface PlayingProps {
  /** What its moves are kept under. */
  name: string;
  plaza: Plaza;
  title: string;
  chapter: number;
  note?: (typeof NOTES)[number];
  /** Every step is shown unasked. */
  isGuided?: boolean;
  isEndless?: boolean;
  /** In place of the usual words for a win. */
  praise?: string | undefined;
  next: { label: string; go(): void };
  onWin(stars: number): void;
}

export function Playing({
  name,
  plaza,
  title,
  chapter,
  note,
  isGuided,
  isEndless,
  next,
  ...props
}: PlayingProps): VNode {
  const { moves, position, throwAt, setMark } = usePlay(name, plaza, props.onWin);
  const { stars } = position;
  // The last egg is drawn before what it leads to.
  const [drawnEnd, setDrawnEnd] = useState(position.end);
  useEffect(() => setDrawnEnd(position.end), [position.end]);
  const end = position.end && drawnEnd;
  const [isMarking, setMarking] = useState(false);
  const [isRestarting, setRestarting] = useState(false);
  const guidance = isGuided ? 'every step' : plaza.isLesson ? 'first step' : 'none';
  const { hint, saysWhy, isUnasked, ask, forget } = useHint(position, guidance);
  // A lesson says what is new while its first step is lit, and explains that step when asked why.
  const worded = isUnasked && !saysWhy && note ? undefined : hint;

  const askHint = (): void => {
    ask();
    if (!hint && !moves.isHinted) keepMoves(name, { ...moves, isHinted: true });
    returnToBoard();
  };
  const startAgain = (): void => {
    keepMoves(name, undefined);
    forget();
    setMarking(false);
  };
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (end) actions.current?.querySelector<HTMLElement>('[data-tone=primary]')?.focus();
  }, [end]);

  useWholeWindow();
  // Opening the speakers takes longer than a tap may, so it is done while the plaza is being read.
  useTimeout(wakeSpeaker, SPEAKER_AFTER_MS);

  const picture = note?.kind ? (
    <VehiclePicture kind={note.kind} isDisabled={false} />
  ) : (
    <CountedPicture counts={plaza.counts} />
  );
  return (
    <main class="march-play">
      <header>
        <Button tone="ghost" icon="map" label={t`Map`} onClick={() => go('')} />
        <h1>{title}</h1>
        <Button
          tone="ghost"
          icon="again"
          label={t`Start again`}
          disabled={(isEndless && end === 'won') || moves.eggs.length + moves.marks.length === 0}
          onClick={end ? startAgain : () => setRestarting(true)}
        />
        <Preferences />
      </header>
      <Tally position={position} />
      <MarchBoard
        position={position}
        end={end}
        place={plaza.place}
        chapter={chapter}
        hint={hint}
        saysWhy={saysWhy}
        isMarking={isMarking}
        onThrow={throwAt}
        onMark={setMark}
      >
        {end && (
          <div class="march-verdict" aria-hidden="true">
            {end === 'won' && <Stars count={stars} />}
            <h2 class="shout">{end === 'won' ? t`Plaza cleared!` : t`Out of eggs`}</h2>
          </div>
        )}
      </MarchBoard>
      <div class="march-words card" role="status">
        {!worded && !end && picture}
        {end === 'won' && <Stars count={stars} />}
        {worded && <HintWords hint={worded} known={position.known} saysWhy={saysWhy} />}
        {!worded && (
          <p>
            {end
              ? (end === 'won' && props.praise) || verdict(position, moves.isHinted)
              : (note?.words() ?? advice(position))}
          </p>
        )}
      </div>
      <div ref={actions} class="march-actions">
        {end ? (
          <>
            {(end === 'lost' || (stars < 3 && !isEndless)) && (
              <Button key="again" tone={end === 'lost' ? 'primary' : 'plain'} icon="again" onClick={startAgain}>
                {t`Try again`}
              </Button>
            )}
            {(end === 'won' || isEndless) && (
              <Button key="next" tone={end === 'won' ? 'primary' : 'plain'} icon="play" onClick={next.go}>
                {next.label}
              </Button>
            )}
          </>
        ) : (
          <>
            <Button
              key="mark"
              icon="close"
              pressed={isMarking}
              onClick={() => {
                setMarking(!isMarking);
                returnToBoard();
              }}
            >
              {t`Mark`}
            </Button>
            <Button
              key="hint"
              icon="bulb"
              tone={hint && !saysWhy ? 'primary' : 'plain'}
              disabled={hint !== undefined && saysWhy}
              onClick={askHint}
            >
              {hint && !saysWhy ? t`Why?` : t`Hint`}
            </Button>
          </>
        )}
      </div>
      {isRestarting && (
        <Confirm
          question={t`Start this plaza again?`}
          action={t`Start again`}
          onConfirm={startAgain}
          onClose={() => setRestarting(false)}
        />
      )}
    </main>
  );
}

function advice({ evidence }: Position): string {
  const [, , , kind] = evidence.splats.at(-1) ?? [];
  if (evidence.splats.length > 0 && !kind)
    return t`A miss costs an egg, but leaves a clue. There is always a sure hit.`;
  return t`A number counts the hits still hidden in these cells. You never have to guess.`;
}

function verdict({ end, stars }: Position, isHinted: boolean): string {
  if (end === 'lost') return t`There is always a cell that you can be sure of. A hint will show you where.`;
  if (stars === 3) return t`No miss and no hint. The crowd goes wild!`;
  return isHinted ? t`Well done! Three stars are for no miss and no hint.` : t`Well done! Three stars are for no miss.`;
}
