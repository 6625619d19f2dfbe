// Makes a double tap do one thing. Its second half would land on whatever has taken the first control's place.

const DOUBLE_TAP_MS = 350;
/** A finger comes down again within this many pixels. Neighbouring controls are further apart. */
const REACH = 28;

const CONTROL = 'button, a, label, input, select, textarea, dialog';
/** Made to be tapped in quick succession. A button opts in with `data-repeats`. */
const REPEATS = '[data-repeats], textarea, input:not([type=checkbox], [type=radio])';

interface Tap {
  x: number;
  y: number;
  at: number;
  /** Set if the same control may take a second tap. */
  repeats: string | undefined;
}

let last: Tap | undefined;
let isIgnoring = false;
let timer: ReturnType<typeof setTimeout> | undefined;
const page = document.documentElement;

/** By name, as a screen may have drawn the same control afresh. */
function repeatingControl(target: EventTarget | null): string | undefined {
  const control = (target as Element).closest(REPEATS);
  return control ? (control.getAttribute('aria-label') ?? control.textContent) : undefined;
}

function remember({ target, clientX: x, clientY: y, timeStamp: at }: MouseEvent): void {
  last = { x, y, at, repeats: repeatingControl(target) };
  // base.css covers the spot, so that what lies there does not look pressed or take the focus.
  page.style.setProperty('--tap-area', `${y - REACH}px auto auto ${x - REACH}px`);
  page.style.setProperty('--tap-size', `${2 * REACH}px`);
  const place = (target as Element).closest('dialog') ? 'sheet' : 'page';
  page.dataset.tapped = last.repeats === undefined ? 'once' : `${place}-repeats`;
  clearTimeout(timer);
  timer = setTimeout(() => delete page.dataset.tapped, DOUBLE_TAP_MS);
}

function isSecondHalf({ target, clientX, clientY, timeStamp }: PointerEvent): boolean {
  if (!last || (timeStamp - last.at > DOUBLE_TAP_MS && !page.dataset.tapped)) return false;
  const isNear = Math.max(Math.abs(clientX - last.x), Math.abs(clientY - last.y)) <= REACH;
  return isNear && (last.repeats === undefined || last.repeats !== repeatingControl(target));
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardDoubleTaps(): void {
  const listen = <Name extends 'pointerdown' | 'pointerup' | 'click'>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, listener, true);

  listen('pointerdown', (event) => {
    isIgnoring = isSecondHalf(event);
    if (isIgnoring) ignore(event);
  });
  listen('pointerup', (event) => {
    if (isIgnoring) ignore(event);
    // The board acts when the finger lifts, and has no click.
    else if (repeatingControl(event.target) !== undefined) remember(event);
  });
  listen('click', (event) => {
    // The keyboard and screen readers click with no pointer.
    if (event.detail === 0) return;
    if (isIgnoring) ignore(event);
    else if ((event.target as Element).closest(CONTROL)) remember(event);
    isIgnoring = false;
  });
}
