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
const shields: HTMLElement[] = [];
const page = document.documentElement;

/** By name, as a screen may have drawn the same control afresh. */
function repeatingControl(target: EventTarget | null): string | undefined {
  const control = (target as Element).closest(REPEATS);
  return control ? (control.getAttribute('aria-label') ?? control.textContent) : undefined;
}

/**
 * Covers the spot, so that what lies there does not look pressed or take the focus. It is an element, as a custom
 * property on the page would have every style worked out again at each tap.
 */
function shield(holder: Element, { x, y }: Tap): void {
  const cover = holder.appendChild(document.createElement('div'));
  const [left, top, size] = [`${x - REACH}px`, `${y - REACH}px`, `${2 * REACH}px`];
  Object.assign(cover.style, { position: 'fixed', zIndex: 100, left, top, width: size, height: size });
  shields.push(cover);
}

function lowerShields(): void {
  for (const cover of shields.splice(0)) cover.remove();
  delete page.dataset.tapped;
}

/** A sheet lies above the page, so one that a tap has just opened needs its own cover. */
export function shieldSheet(dialog: Element): void {
  if (last && page.dataset.tapped) shield(dialog, last);
}

function remember({ target, clientX: x, clientY: y, timeStamp: at }: MouseEvent): void {
  lowerShields();
  last = { x, y, at, repeats: repeatingControl(target) };
  page.dataset.tapped = 'true';
  if (last.repeats === undefined)
    for (const holder of [document.body, ...document.querySelectorAll('dialog')]) shield(holder, last);
  clearTimeout(timer);
  timer = setTimeout(lowerShields, DOUBLE_TAP_MS);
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
