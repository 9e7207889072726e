import { computed, type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { remembered } from '../browser/remembered.ts';
import type { Piece } from './score.ts';
import { muted, speaker } from './synth.ts';

/** True where this device is the one to make the music: a big screen, or someone playing alone. */
export const leadsMusic = signal(false);

const leadVolume = remembered('music-volume', 0.7);
/** A roomful of phones, each a little out of step, would be noise. */
const companyVolume = remembered('music-volume-in-company', 0);

/** The setting that applies on this device now. */
export function musicVolume(): Signal<number> {
  return leadsMusic.value ? leadVolume : companyVolume;
}

export const playsMusic = computed(() => !muted.value && musicVolume().value > 0);

/** Plays a piece for as long as the component asks for it. The score is fetched only where it will be heard. */
export function useMusic(piece: Piece | undefined): void {
  const mixer = playsMusic.value ? speaker.value : undefined;
  useEffect(() => {
    if (!mixer || !piece) return undefined;
    const started = import('./performance.ts').then(
      ({ Performance }) => {
        const performance = new Performance(mixer, piece, musicVolume().peek());
        return [
          performance.start(),
          computed(() => musicVolume().value).subscribe((volume) => performance.fadeTo(volume)),
        ];
      },
      () => [],
    );
    return () =>
      void started.then((stops) => {
        for (const stop of stops) stop();
      });
  }, [mixer, piece]);
}
