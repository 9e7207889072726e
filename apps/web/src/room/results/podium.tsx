import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { playerColour } from '../../art/palette.ts';
import { scatter } from '../../art/pen.ts';
import { colourOf } from '../../art/teams.ts';
import trophy from '../../art/trophy.svg';
import { nameOf } from '../../shell/result-wording.ts';
import type { Medallist, Step } from '../../shell/steps.ts';
import { Crest } from '../../table/teams.tsx';
import { Placard } from '../../ui/placard.tsx';
import { Figure } from '../../ui/player.tsx';
import './podium.css';

/** Beyond these a step says how many more there are, and the table names them. */
const MOST_ON_STEP = [12, 3, 2];
const MOST_TEAMMATES = 5;

/** Falls once, as the winner appears. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: 48 }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${scatter(piece, 0) * 100}%`,
            background: playerColour(piece),
            animationDelay: `${scatter(piece, 1) * 1.4}s`,
            animationDuration: `${2 + scatter(piece, 2) * 1.5}s`,
          }}
        />
      ))}
    </div>
  );
}

/** Ranks better than `shows` are still a mystery. */
export function Podium({
  steps,
  shows,
  linesOf,
}: {
  steps: Step[];
  shows: number;
  linesOf(step: Step): string[];
}): VNode {
  return (
    <section class="podium" aria-label={t`Podium`}>
      {steps.map((step) => {
        const { rank, medallists } = step;
        const drawn = medallists.slice(0, MOST_ON_STEP[rank - 1]);
        const isShown = rank >= shows;
        return (
          <div
            key={rank}
            class="podium-step"
            data-rank={rank}
            style={{ '--across': isShown ? acrossOf(drawn.length) : 1 }}
          >
            {isShown ? (
              <ul
                data-shared={drawn.length > 1 || undefined}
                data-stacked={drawn.length > acrossOf(drawn.length) || undefined}
              >
                {drawn.map((medallist) => (
                  <OnStep key={medallist.members[0].id} medallist={medallist} isWinner={rank === 1} />
                ))}
              </ul>
            ) : (
              <p class="podium-mystery shout" aria-hidden="true">
                ?
              </p>
            )}
            <div class="podium-block">
              <p>
                <strong>{rank}</strong>
                {rank === 1 && <img src={trophy} alt="" />}
                {isShown && medallists.length > drawn.length && (
                  <span class="tag">+{medallists.length - drawn.length}</span>
                )}
              </p>
              {isShown &&
                linesOf(step).map((line) => (
                  <p key={line} class="podium-score">
                    {line}
                  </p>
                ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}

/** How many stand side by side. */
function acrossOf(count: number): number {
  return count <= 4 ? count : Math.min(4, Math.ceil(count / 2));
}

function OnStep({ medallist, isWinner }: { medallist: Medallist; isWinner: boolean }): VNode {
  const members = medallist.members.slice(0, MOST_TEAMMATES);
  return (
    <li data-team={medallist.team ?? undefined}>
      <Placard name={nameOf(medallist)} colour={colourOf(medallist.members[0])}>
        <Crest team={medallist.team} isNamedBeside />
      </Placard>
      <div class="podium-figures" data-many={members.length > 1 || undefined}>
        {members.map((member) => (
          <Figure
            key={member.id}
            of={member}
            pose={isWinner ? 'cheering' : 'ready'}
            detail={members.length > 1 ? 160 : 240}
          />
        ))}
      </div>
    </li>
  );
}
