import {
  CLASSIC_PRESET,
  DEFAULT_OPTIONS,
  type EggsTypes,
  PLAZA_SIZES,
  type PlazaSize,
} from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { language, minutesAndSeconds, translated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import type { SettingsProps } from '../game-ui.ts';

const { rounds, roundSeconds, reloadMs } = DEFAULT_OPTIONS;
const PRESETS = { race: { rounds, roundSeconds, reloadMs }, classic: CLASSIC_PRESET };

const t = translated({
  en: {
    style: 'Style',
    race: 'Race',
    classic: 'Classic',
    custom: 'Custom',
    rounds: 'Rounds',
    clock: 'Clock',
    reload: 'Reload after a miss',
    size: 'Plaza',
    none: 'None',
    crowd: (players: number) => `With ${players} players, a larger plaza gives everyone something to hit.`,
    use: (size: string) => `Use ${size}`,
  },
  es: {
    style: 'Estilo',
    race: 'Carrera',
    classic: 'Clásico',
    custom: 'A medida',
    rounds: 'Rondas',
    clock: 'Reloj',
    reload: 'Recarga tras fallar',
    size: 'Plaza',
    none: 'No',
    crowd: (players) => `Con ${players} jugadores, una plaza mayor da blancos para todos.`,
    use: (size) => `Usar ${size}`,
  },
});

export function EggsSettings({ options, players, configure }: SettingsProps<EggsTypes>): VNode {
  const styles = ['race', 'classic'] as const;
  const style = styles.find((name) =>
    (['rounds', 'roundSeconds', 'reloadMs'] as const).every((option) => PRESETS[name][option] === options[option]),
  );
  const crowd = players.filter(({ playsNext }) => playsNext).length;
  const suggested = sizeFor(crowd);
  return (
    <>
      {configure && suggested > options.size && (
        <div class="wide crowd-hint">
          <p>{t().crowd(crowd)}</p>
          <Button size="small" tone="primary" onClick={() => configure({ size: suggested })}>
            {t().use(squared(suggested))}
          </Button>
        </div>
      )}
      <Choice<keyof typeof PRESETS | 'custom'>
        label={t().style}
        value={style ?? 'custom'}
        options={styles}
        show={(name) => t()[name]}
        onChange={configure && ((name) => name !== 'custom' && configure(PRESETS[name]))}
      />
      <Choice
        label={t().rounds}
        value={options.rounds}
        options={[1, 2, 3, 5, 10]}
        show={String}
        onChange={configure && ((rounds: number) => configure({ rounds }))}
      />
      <Choice
        label={t().clock}
        value={options.roundSeconds}
        options={[0, 60, 180, 300]}
        show={(seconds) => (seconds === 0 ? t().none : minutesAndSeconds(seconds))}
        onChange={configure && ((roundSeconds) => configure({ roundSeconds }))}
      />
      <Choice
        label={t().reload}
        value={options.reloadMs}
        options={[0, 1000, 1500, 3000]}
        show={(ms) => (ms === 0 ? t().none : `${(ms / 1000).toLocaleString(language.value)} s`)}
        onChange={configure && ((reloadMs) => configure({ reloadMs }))}
      />
      <Choice
        label={t().size}
        value={options.size}
        options={PLAZA_SIZES}
        show={squared}
        onChange={configure && ((size: PlazaSize) => configure({ size }))}
      />
    </>
  );
}

/** Each step doubles the fleet, so it suits twice the crowd. */
function sizeFor(players: number): PlazaSize {
  if (players <= 12) return 15;
  return players <= 24 ? 21 : 30;
}

function squared(size: PlazaSize): string {
  return `${size}×${size}`;
}
