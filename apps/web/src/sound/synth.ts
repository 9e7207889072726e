import { remembered } from '../app/remembered.ts';

/** One voice of a sound. Times are in seconds and pitches in hertz. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the centre of the band that is heard. */
  pitch: number;
  slideTo?: number;
  delay?: number;
  seconds: number;
  gain: number;
}

export const muted = remembered('muted', false);

/** Fifty players' eggs at once would be a roar. */
const MOST_AT_ONCE = 6;
const ATTACK_SECONDS = 0.006;

interface Speaker {
  audio: AudioContext;
  output: AudioNode;
  noise: AudioBuffer;
}

let speaker: Speaker | undefined;
let playing: { volume: number; endsAt: number }[] = [];

function createSpeaker(): Speaker {
  const audio = new AudioContext();
  const output = new DynamicsCompressorNode(audio);
  output.connect(audio.destination);
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, output, noise };
}

function wake(): void {
  if (muted.peek() || !navigator.userActivation?.hasBeenActive) return;
  speaker ??= createSpeaker();
  if (speaker.audio.state !== 'running') void speaker.audio.resume();
}

// Safari starts audio only from inside a gesture, and most sounds come later, from the network.
for (const gesture of ['click', 'touchend', 'keydown']) globalThis.addEventListener?.(gesture, wake);

function schedule({ audio, output, noise }: Speaker, tone: Tone, volume: number): number {
  const start = audio.currentTime + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain * volume, start + ATTACK_SECONDS);
  envelope.gain.setTargetAtTime(0, start + tone.seconds / 4, tone.seconds / 6);

  const source =
    tone.wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: tone.wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(tone.pitch, start);
  pitched.frequency.exponentialRampToValueAtTime(tone.slideTo ?? tone.pitch, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
  return end;
}

/**
 * Does nothing when muted or before the first gesture. Quieter sounds do not count towards the limit, so other
 * players' eggs, played softly, never crowd out your own.
 */
export function playTones(tones: readonly Tone[], volume = 1): void {
  wake();
  const ready = speaker;
  if (muted.peek() || ready?.audio.state !== 'running') return;
  playing = playing.filter((sound) => sound.endsAt > ready.audio.currentTime);
  if (playing.filter((sound) => sound.volume >= volume).length >= MOST_AT_ONCE) return;
  playing.push({ volume, endsAt: Math.max(...tones.map((tone) => schedule(ready, tone, volume))) });
}
