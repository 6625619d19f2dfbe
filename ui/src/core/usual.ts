// What comes first until the player has chosen. In Thai, that is Makruk and its own notation.
import type { Settings, Variant } from './generated';
import { currentLanguage } from './i18n';
import { settings } from './settings.svelte';

const isThai = (): boolean => currentLanguage() === 'th';

/** The two games of two players, in the order in which lists have them. */
export function variants(): [Variant, Variant] {
  return isThai() ? ['makruk', 'chess'] : ['chess', 'makruk'];
}

/** Of Makruk's moves and squares. */
export function notation(): Settings['notation'] {
  return isThai() && !settings.current.notationChosen ? 'thai' : settings.current.notation;
}

export function chooseNotation(chosen: Settings['notation']): Promise<void> {
  return settings.change({ notation: chosen, notationChosen: true });
}

export function lastGame(): Variant {
  return settings.current.lastGame ?? variants()[0];
}

/** A failure is not worth a word to the player, who asked for nothing. */
export function noteGame(variant: Variant): void {
  if (settings.current.lastGame !== variant) settings.change({ lastGame: variant }).catch(console.warn);
}
