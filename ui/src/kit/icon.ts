import type { Component } from 'svelte';

/** A Lucide icon, imported one by one: `import Flag from '@lucide/svelte/icons/flag'`. */
export type Icon = Component<{ size?: number; strokeWidth?: number }>;
