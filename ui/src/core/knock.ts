// The sound of wood on wood. It is synthesised, so there is nothing to load or license.

/** The pitch of a knock played at its own speed, in hertz. */
export const KNOCK_PITCH = 440;
const SECONDS = 0.16;

/**
 * A struck block rings at a few pitches that are not in tune with each other, and the higher ones die first.
 * Each is a multiple of the lowest, with its loudness and the seconds in which it falls to about a third.
 */
const MODES = [
  [1, 0.42, 0.02],
  [1.59, 0.22, 0.013],
  [2.76, 0.18, 0.009],
  [4.3, 0.1, 0.006],
  [6.9, 0.06, 0.003],
] as const;
const CLICK = { loudness: 0.22, seconds: 0.0016 };

export function knockSamples(sampleRate: number): Float32Array {
  return Float32Array.from({ length: Math.round(SECONDS * sampleRate) }, (_, index) => {
    const time = index / sampleRate;
    let sample = (Math.random() * 2 - 1) * CLICK.loudness * Math.exp(-time / CLICK.seconds);
    for (const [ratio, loudness, decay] of MODES)
      sample += loudness * Math.exp(-time / decay) * Math.sin(2 * Math.PI * KNOCK_PITCH * ratio * time);
    return sample;
  });
}
