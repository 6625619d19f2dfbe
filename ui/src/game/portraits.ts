// The opponents' faces, as paths in a square of 64. Every one is a robot, built from the same box of parts.
import type { Character } from './opponents';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const box = (x: number, y: number, width: number, height: number, r: number): string =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

const HEADS = {
  ball: disc(32, 35, 18),
  box: box(14, 18, 36, 33, 6),
  brick: box(11, 21, 42, 30, 2),
  dome: 'M14 47V35a18 18 0 0 1 36 0v12q0 4-4 4H18q-4 0-4-4z',
  can: box(16, 16, 32, 36, 4),
  screen: box(11, 19, 42, 32, 11),
  nut: 'M22 17h20l10 17-10 18H22L12 34z',
  shield: 'M14 18h36v19q0 12-18 18-18-6-18-18z',
  wedge: 'M12 19h40l-3 24-9 9H24l-9-9z',
};

/** Drawn behind the head. */
const TOPS = {
  bulb: `M32 18v-7${disc(32, 9, 3.5)}`,
  feelers: `M25 19l-4-8M39 19l4-8${disc(20, 9, 2.8)}${disc(44, 9, 2.8)}`,
  bolt: 'M36 3l-10 10h5l-2 7 10-11h-5z',
  key: `M32 18v-8${disc(27, 9, 4)}${disc(37, 9, 4)}`,
  coin: `${disc(32, 13, 7)}M32 9v7`,
  beads: `M17 20v-8h30v8${disc(24, 12, 3)}${disc(30, 12, 3)}${disc(41, 12, 3)}`,
  coil: `${box(27, 13, 10, 6, 1)}${box(24, 9, 16, 4, 2)}${box(27, 5, 10, 4, 2)}`,
  studs: `${box(17, 15, 11, 7, 1)}${box(36, 15, 11, 7, 1)}`,
  lever: `M32 17l7-8${disc(40, 8, 3.2)}${box(25, 14, 14, 7, 3)}`,
  fin: 'M24 20Q26 7 45 5q-6 7-4 15z',
  ring: `M24 15h16M32 19v-6${disc(32, 9, 4)}`,
  cap: `${box(19, 10, 26, 9, 2)}${box(11, 15, 42, 4, 2)}`,
  rotor: 'M32 19v-9q-8-6-15 0 7 5 15 0 8-6 15 0-7 5-15 0z',
  columns: 'M19 20V11h8v9zM27 20V6h9v14zM36 20v-7h9v7z',
  prism: 'M32 4l11 16H21zM32 4l3 16',
  flame: 'M21 21q-4-9 3-13 0 4 3 5 0-7 7-10-1 7 4 9 3-1 4-5 6 7 1 14z',
  battlement: 'M15 22V10h8v5h5v-5h8v5h5v-5h8v12z',
  crystals: 'M20 22l-2-11 5-3 5 12zM27 20V9l5-5 5 5v11zM36 20l5-11 5 3-2 10z',
  star: 'M32 19v-5M32 2l2.5 4.5L39 9l-4.5 2.5L32 16l-2.5-4.5L25 9l4.5-2.5z',
  horns: 'M17 28Q7 21 12 7q3 10 13 12zM47 28q10-7 5-21-3 10-13 12z',
  dish: `M32 19v-5M32 9V6M21 8h22q-2 7-11 7T21 8z${disc(32, 5, 1.5)}`,
  crown: 'M19 21L16 8l9 6 7-10 7 10 9-6-3 13z',
};

/** Lit, on the dark visor. */
const EYES = {
  wide: `${disc(25.5, 32, 3.4)}${disc(38.5, 32, 3.4)}`,
  odd: `${disc(25.5, 32, 3.6)}${disc(38.5, 32, 2.1)}`,
  keen: 'M22 28.5l8 3.5q-2 4-6 3t-2-6.5zM42 28.5L34 32q2 4 6 3t2-6.5z',
  calm: 'M22 30.5h8q0 4.5-4 4.5t-4-4.5zM34 30.5h8q0 4.5-4 4.5t-4-4.5z',
  wink: `${disc(25.5, 32, 3.2)}${box(34.5, 31, 7.5, 2.4, 1.2)}`,
  square: `${box(23, 29, 6, 6, 1)}${box(35, 29, 6, 6, 1)}`,
  bar: box(22, 30.4, 20, 3.2, 1.6),
  one: disc(32, 32, 4),
  gems: 'M25.5 28l4 4-4 4-4-4zM38.5 28l4 4-4 4-4-4z',
};

const MOUTHS = {
  smile: 'M26 42.5q6 5 12 0',
  grin: 'M25.5 42h13q-1.5 5.5-6.5 5.5T25.5 42z',
  flat: 'M27 44.5h10',
  smirk: 'M27 45q7 1.5 11-3',
  grille: 'M26 42.5v4M30 42.5v4M34 42.5v4M38 42.5v4',
  jagged: 'M24.5 45.5l3-3 3 3 3-3 3 3 3-3',
};

export const EARS = `${box(8, 29, 7, 11, 2.5)}${box(49, 29, 7, 11, 2.5)}`;
export const BODY = `${box(26, 48, 12, 9, 1)}${box(13, 56, 38, 16, 7)}`;
export const VISOR = box(18.5, 25.5, 27, 13, 6);

type Parts = [hue: number, keyof typeof HEADS, keyof typeof TOPS, keyof typeof EYES, keyof typeof MOUTHS];

/** Those that attack are warm in colour, the solid ones blue, and the traders green. */
const PARTS: Record<Character, Parts> = {
  pip: [46, 'ball', 'bulb', 'wide', 'smile'],
  zip: [26, 'ball', 'feelers', 'odd', 'grin'],
  tin: [200, 'can', 'key', 'wide', 'flat'],
  token: [88, 'screen', 'coin', 'wink', 'smile'],
  spark: [36, 'box', 'bolt', 'keen', 'grin'],
  rivet: [215, 'nut', 'bulb', 'square', 'flat'],
  abacus: [140, 'box', 'beads', 'odd', 'smirk'],
  dynamo: [12, 'dome', 'coil', 'wide', 'jagged'],
  brick: [225, 'brick', 'studs', 'calm', 'flat'],
  toggle: [165, 'screen', 'lever', 'wink', 'smirk'],
  comet: [345, 'ball', 'fin', 'keen', 'smirk'],
  anchor: [192, 'dome', 'ring', 'calm', 'smile'],
  ledger: [110, 'can', 'cap', 'square', 'grille'],
  turbo: [20, 'wedge', 'rotor', 'keen', 'jagged'],
  basalt: [240, 'nut', 'columns', 'bar', 'flat'],
  prism: [172, 'wedge', 'prism', 'gems', 'smile'],
  blaze: [4, 'dome', 'flame', 'keen', 'grin'],
  bastion: [208, 'shield', 'battlement', 'calm', 'grille'],
  quartz: [150, 'nut', 'crystals', 'gems', 'smirk'],
  nova: [325, 'screen', 'star', 'keen', 'smirk'],
  titan: [230, 'shield', 'horns', 'bar', 'grille'],
  zenith: [125, 'dome', 'dish', 'one', 'flat'],
  chatur: [272, 'shield', 'crown', 'gems', 'smile'],
};

export interface Portrait {
  hue: number;
  head: string;
  top: string;
  eyes: string;
  mouth: string;
}

export function portraitOf(character: Character): Portrait {
  const [hue, head, top, eyes, mouth] = PARTS[character];
  return { hue, head: HEADS[head], top: TOPS[top], eyes: EYES[eyes], mouth: MOUTHS[mouth] };
}
