// Sound and haptics. The sounds are synthesised, so there is nothing to load or license.
import { settings } from './settings.svelte';
import { inTauri } from './transport';

export type Cue = 'move' | 'capture' | 'check' | 'end' | 'refused';

/** A pitch in hertz, and when it starts and how long it rings, in seconds. */
type Note = [pitch: number, start: number, length: number];

const NOTES: Record<Cue, Note[]> = {
  move: [[330, 0, 0.06]],
  capture: [
    [260, 0, 0.06],
    [190, 0.04, 0.09],
  ],
  check: [
    [330, 0, 0.06],
    [740, 0.05, 0.18],
  ],
  end: [
    [523, 0, 0.3],
    [659, 0.11, 0.3],
    [784, 0.22, 0.45],
  ],
  refused: [[140, 0, 0.14]],
};

let audio: AudioContext | undefined;

function sound(cue: Cue): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [pitch, start, length] of NOTES[cue]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

async function vibrate(cue: Cue): Promise<void> {
  if (!inTauri) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cue === 'move' ? 8 : 18);
    return;
  }
  const { impactFeedback } = await import('@tauri-apps/plugin-haptics');
  await impactFeedback(cue === 'move' ? 'light' : 'medium');
}

/** A device without a speaker or a motor just stays quiet. */
export function signal(cue: Cue): void {
  if (document.hidden) return;
  if (settings.current.haptics) vibrate(cue).catch(() => undefined);
  try {
    if (settings.current.sound) sound(cue);
  } catch {
    releaseAudio();
  }
}

/** An open audio context keeps a phone's audio hardware awake. */
export function releaseAudio(): void {
  void audio?.close();
  audio = undefined;
}
