// What the page plays, heard as each cue's pitches.
import type { Phone } from './phone';

type Listening = typeof window & { cues: number[][] };

/** Gives a function that returns the cues since it was last called, each as the speeds of its knocks. */
export async function listen({ page }: Phone) {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    let cue: number[] | undefined;
    (window as Listening).cues = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (!cue) {
        (window as Listening).cues.push((cue = []));
        queueMicrotask(() => (cue = undefined));
      }
      cue.push(this.playbackRate.value);
      start.apply(this, when);
    };
  });
  return () => page.evaluate(() => (window as Listening).cues.splice(0));
}
