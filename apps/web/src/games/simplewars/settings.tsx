import { SIDES, type SimplewarsLoadout, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Portrait } from './portrait.tsx';
import { t } from './texts.ts';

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
          label={t().yourSide}
          value={loadout?.side ?? 'any'}
          options={[...SIDES, 'any']}
          onChange={(side) => setLoadout({ side })}
          show={(side) => (
            <>
              {side === 'any' ? <Icon name="dice" /> : <Portrait side={side} />}
              {side === 'any' ? t().anySide : t().sides[side]}
            </>
          )}
        />
      )}
      {wish && wish !== 'any' && wish === otherWish && <p class="wide quiet">{t().sameSide(t().sides[wish])}</p>}
      <Choice
        class="choice wide"
        label={t().turnClock}
        value={options.turnSeconds}
        options={[0, 15, 30, 60, 120]}
        show={(seconds) => (seconds === 0 ? t().noClock : minutesAndSeconds(seconds))}
        onChange={configure && ((turnSeconds) => configure({ turnSeconds }))}
      />
      {options.turnSeconds > 0 && <p class="wide quiet">{t().clockRule}</p>}
    </>
  );
}
