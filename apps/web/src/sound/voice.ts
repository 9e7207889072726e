/** One voice of a sound. Times are in seconds and pitches in hertz. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the centre of the band that is heard. */
  pitch: number;
  slideTo?: number;
  delay?: number;
  seconds: number;
  gain: number;
  /** Swells and holds, like a pipe. Otherwise it is struck, and dies away. */
  isBlown?: boolean;
}

/** Where tones are played: a page's speakers, or a recording. */
export interface Mixer {
  audio: BaseAudioContext;
  output: AudioNode;
  noise: AudioBuffer;
}

export function createMixer(audio: BaseAudioContext): Mixer {
  const output = new DynamicsCompressorNode(audio);
  output.connect(audio.destination);
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, output, noise };
}

/** Returns when the tone ends, on the mixer's clock. */
export function schedule({ audio, output, noise }: Mixer, tone: Tone, at: number, volume = 1): number {
  const start = at + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const [attack, held] = tone.isBlown ? [0.03, 0.7] : [0.006, 0.25];
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain * volume, start + attack);
  envelope.gain.setTargetAtTime(0, start + tone.seconds * held, (tone.seconds * (1 - held)) / 4.5);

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
