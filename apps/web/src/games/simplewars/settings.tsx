import { t } from '@lingui/core/macro';
import { SIDES, type SimplewarsLoadout, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { sideName } from './narration.ts';
import { Portrait } from './portrait.tsx';

export function SimplewarsSettings(props: SettingsProps<SimplewarsTypes>): VNode {
  const { options, players, configure, loadout, setLoadout } = props;
  const [wish, otherWish] = players
    .filter(({ playsNext }) => playsNext)
    .map((player) => (player.loadout as SimplewarsLoadout | null)?.side ?? 'any');
  return (
    <>
      {setLoadout && (
        <Choice<SimplewarsLoadout['side']>
          class="choice wide simplewars-sides"
          label={t`Your side`}
          value={loadout?.side ?? 'any'}
          options={[...SIDES, 'any']}
          onChange={(side) => setLoadout({ side })}
          show={(side) => (
            <>
              {side === 'any' ? <Icon name="dice" /> : <Portrait side={side} />}
              {side === 'any' ? t({ message: 'Either', context: 'side' }) : sideName(side)}
            </>
          )}
        />
      )}
      {wish && wish !== 'any' && wish === otherWish && (
        <p class="wide quiet">
          {wish === 'soldiers'
            ? t`Both players want the Soldiers: whoever moves second gets them.`
            : t`Both players want the Zombies: whoever moves second gets them.`}
        </p>
      )}
      <Choice
        class="choice wide"
        label={t`Turn clock`}
        value={options.turnSeconds}
        options={[0, 15, 30, 60, 120]}
        show={(seconds) => (seconds === 0 ? t({ message: 'None', context: 'no limit' }) : minutesAndSeconds(seconds))}
        onChange={configure && ((turnSeconds) => configure({ turnSeconds }))}
      />
      {options.turnSeconds > 0 && <p class="wide quiet">{t`If your time runs out, the Easy bot moves for you.`}</p>}
    </>
  );
}
