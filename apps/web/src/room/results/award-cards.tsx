import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { MatchResult } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { drawRosette } from '../../art/emblems.ts';
import { placed } from '../../art/pen.ts';
import { namesOf } from '../../shell/result-wording.ts';
import type { Award } from '../../table/game-ui.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { Avatar, Name } from '../../ui/player.tsx';
import './award-cards.css';

const SHARERS_DRAWN = 4;
const CARD_AFTER_MS = 450;

export function AwardCards({
  awards,
  result,
  you,
}: {
  awards: Award[];
  result: MatchResult;
  you: PlayerId | null;
}): VNode {
  return (
    <ul class="awards" aria-label={t`Awards`}>
      {awards.map((award, place) => {
        const [holder, ...sharers] = result.placings.filter(({ id }) => award.holders.includes(id));
        if (!holder) return null;
        return (
          <li
            key={award.title}
            class="card"
            data-you={(you !== null && award.holders.includes(you)) || undefined}
            style={{ animationDelay: `${(place + 1) * CARD_AFTER_MS}ms` }}
          >
            <Drawing
              class="rosette"
              of={award.emblem}
              detail={200}
              draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5, scale: 0.5 }, () => drawRosette(ctx, award.emblem))}
            />
            <h3>{award.title}</h3>
            <p class="award-holder">
              <Avatar of={holder} />
              <Name of={holder} />
            </p>
            <p class="award-line">{award.line}</p>
            {sharers.length > 0 && (
              <p class="award-sharers" title={namesOf(sharers)}>
                <span class="unseen">{t`Shared with ${{ names: namesOf(sharers) }}`}</span>
                {sharers.slice(0, SHARERS_DRAWN).map((sharer) => (
                  <Avatar key={sharer.id} of={sharer} />
                ))}
                {sharers.length > SHARERS_DRAWN && <span class="tag">+{sharers.length - SHARERS_DRAWN}</span>}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
