import type { PlayView } from '../core/generated';

/** A brief view with its history made whole from the view on show, or nothing if one between them was missed. */
export function wholeView({ since, ...view }: PlayView, shown: PlayView | undefined): PlayView | undefined {
  if (!since) return view;
  // A change comes twice, as a reply and as an event, and both begin with the same entries.
  if (!shown || (shown.revision !== since.revision && shown.revision !== view.revision)) return undefined;
  const history = [...shown.game.history.slice(0, since.kept), ...view.game.history];
  return { ...view, game: { ...view.game, history } };
}
