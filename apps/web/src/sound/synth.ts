import { signal } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';
import { createMixer, type Mixer, schedule, type Tone } from './voice.ts';

/** Fifty players' eggs at once would be a roar. */
const MOST_AT_ONCE = 6;

export const muted = remembered('muted', false, 'preference');
export const effectsVolume = remembered('effects-volume', 1);
/** There is none while the browser holds sound back, as it may until the page is touched, or while the page is hidden. */
export const speaker = signal<Mixer | undefined>(undefined);

let audio: AudioContext | undefined;
let playing: { volume: number; endsAt: number }[] = [];

export function wakeSpeaker(): void {
  if (muted.peek()) return;
  if (!audio) {
    audio = new AudioContext();
    const mixer = createMixer(audio);
    const follow = (): void => {
      speaker.value = mixer.audio.state === 'running' ? mixer : undefined;
    };
    audio.addEventListener('statechange', follow);
    follow();
  }
  if (document.hidden) void audio.suspend();
  else if (audio.state !== 'running') void audio.resume();
}

globalThis.document?.addEventListener('visibilitychange', () => audio && wakeSpeaker());

// Safari starts audio only from inside a gesture, and most sounds come later, from the network.
for (const gesture of ['click', 'touchend', 'keydown']) globalThis.addEventListener?.(gesture, wakeSpeaker);

/**
 * Does nothing when muted or before the first gesture. Quieter sounds do not count towards the limit, so other
 * players' eggs, played softly, never crowd out your own.
 */
export function playTones(tones: readonly Tone[], volume = 1): void {
  const mixer = speaker.peek();
  if (muted.peek() || !mixer) return;
  const now = mixer.audio.currentTime;
  playing = playing.filter((sound) => sound.endsAt > now);
  if (playing.filter((sound) => sound.volume >= volume).length >= MOST_AT_ONCE) return;
  const ends = tones.map((tone) => schedule(mixer, tone, now, volume * effectsVolume.peek()));
  playing.push({ volume, endsAt: Math.max(...ends) });
}
