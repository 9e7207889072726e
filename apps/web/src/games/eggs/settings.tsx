import { plural, t } from '@lingui/core/macro';
import { MOST_TOGETHER, type ModeTypes, type PlazaSize } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { cardOf } from './modes/all.ts';
import './settings.css';

/** Only what a large crowd should know. The options themselves are in `fine-settings.tsx`. */
export function EggsSettings({ options, players, configure }: SettingsProps<ModeTypes>): VNode | null {
  const card = cardOf(options);
  const crowd = players.filter(({ playsNext }) => playsNext).length;
  const size = sizeFor(crowd);
  useEffect(() => card.Screen.load(), [options.mode]);
  if (card.hasHeats) {
    if (crowd <= MOST_TOGETHER || options.size !== 15) return null;
    return <p class="wide quiet">{t`You will play in heats: plazas of up to six, under one leaderboard.`}</p>;
  }
  if (!configure || !card.settings.includes('size') || size <= options.size) return null;
  return (
    <div class="wide crowd-hint">
      <p>{t`With ${plural({ players: crowd }, { one: '# player', other: '# players' })}, a larger plaza gives everyone something to hit.`}</p>
      <Button size="small" tone="primary" onClick={() => configure({ size })}>
        {t`Use ${{ size: `${size}×${size}` }}`}
      </Button>
    </div>
  );
}

/** Each step doubles the fleet, so it suits twice the crowd. */
function sizeFor(players: number): PlazaSize {
  if (players <= 12) return 15;
  return players <= 24 ? 21 : 30;
}
