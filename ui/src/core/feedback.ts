// Sound and haptics.
import { KNOCK_PITCH, knockSamples } from './knock';
import { settings } from './settings.svelte';
import { inTauri } from './transport';

type Ending = 'win' | 'loss' | 'draw';
export type Cue = Ending | 'move' | 'capture' | 'check' | 'right' | 'low-time' | 'refused';

/** A pitch in hertz, a start in seconds, and a loudness up to 1. */
type Knock = [pitch: number, start: number, loudness: number];

// prettier-ignore
const KNOCKS: Record<Cue, Knock[]> = {
  move: [[440, 0, 0.7]],
  capture: [[620, 0, 0.55], [370, 0.045, 0.9]],
  check: [[440, 0, 0.7], [880, 0.09, 0.7]],
  win: [[440, 0, 0.7], [523, 0.2, 0.6], [659, 0.3, 0.7], [784, 0.4, 0.8], [1047, 0.54, 0.9]],
  loss: [[440, 0, 0.7], [330, 0.24, 0.7], [262, 0.46, 0.7], [196, 0.72, 0.8]],
  draw: [[440, 0, 0.7], [392, 0.26, 0.7], [392, 0.48, 0.7]],
  right: [[587, 0, 0.7], [880, 0.11, 0.8]],
  'low-time': [[1245, 0, 0.9], [1245, 0.09, 0.9], [1245, 0.18, 0.9]],
  refused: [[175, 0, 0.9]],
};

/** By then a new screen has been drawn. */
const SETTLED_MS = 100;

let speaker: { audio: AudioContext; buffer: AudioBuffer } | undefined;

function openSpeaker(): NonNullable<typeof speaker> {
  const audio = new AudioContext();
  const samples = knockSamples(audio.sampleRate);
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.getChannelData(0).set(samples);
  return { audio, buffer };
}

function sound(cue: Cue): void {
  const { audio, buffer } = (speaker ??= openSpeaker());
  if (audio.state !== 'running') void audio.resume();
  for (const [pitch, start, gain] of KNOCKS[cue]) {
    const knock = new AudioBufferSourceNode(audio, { buffer, playbackRate: pitch / KNOCK_PITCH });
    knock.connect(new GainNode(audio, { gain })).connect(audio.destination);
    knock.start(audio.currentTime + start);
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

/** An attachment that opens the speaker once a board is on show, as that would hold up the first move. */
export function prepareAudio(): () => void {
  const timer = setTimeout(() => {
    try {
      if (settings.current.sound && !document.hidden) speaker ??= openSpeaker();
    } catch {
      releaseAudio();
    }
  }, SETTLED_MS);
  return () => clearTimeout(timer);
}

/** An open audio context keeps a phone's audio hardware awake. */
export function releaseAudio(): void {
  void speaker?.audio.close();
  speaker = undefined;
}

/** For whoever holds the device: two people who share it have a winner among them. */
export function endingFor<Team>(winner: Team | null, own: Team | null | undefined): Ending {
  if (!winner) return 'draw';
  return (own ?? winner) === winner ? 'win' : 'loss';
}
