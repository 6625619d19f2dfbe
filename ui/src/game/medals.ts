import Flag from '@lucide/svelte/icons/flag';
import Handshake from '@lucide/svelte/icons/handshake';
import Trophy from '@lucide/svelte/icons/trophy';

export const MEDALS = {
  win: { icon: Trophy, tone: 'gold' },
  loss: { icon: Flag, tone: 'plain' },
  draw: { icon: Handshake, tone: 'accent' },
} as const;
