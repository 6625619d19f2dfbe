// Finding QR codes in the camera's picture.
const LOOK_EVERY_MS = 200;
/** Enough for a code that fills a third of the picture, and quick to search. */
const LONGEST_SIDE = 720;

/** Shows the camera in `video` and reports each new code, until stopped. Fails if there is no camera. */
export async function watchForCodes(
  video: HTMLVideoElement,
  stop: AbortSignal,
  onread: (text: string) => Promise<unknown>,
): Promise<void> {
  const { default: decode } = await import('qr/decode.js');
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } });
  const look = (): string | undefined => {
    try {
      return decode(currentFrame(video));
    } catch {
      // The decoder's way of saying that this frame holds no code.
      return undefined;
    }
  };
  try {
    video.srcObject = stream;
    if (!stop.aborted) await video.play();
    for (let last: string | undefined; !stop.aborted;) {
      const text = look();
      if (text && text !== last) await onread((last = text));
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

function currentFrame(video: HTMLVideoElement): ImageData {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(video, 0, 0, width, height);
  return context?.getImageData(0, 0, width, height) ?? new ImageData(1, 1);
}
