import { expect, test } from 'vitest';
import type { PlayView } from '../core/generated';
import { wholeView } from './whole-view';

const view = (revision: number, history: string, since?: PlayView['since']) =>
  ({ revision, since, game: { history: [...history] } }) as unknown as PlayView;

test.each([
  ['a move', view(3, 'c', { revision: 2, kept: 2 }), view(2, 'ab'), view(3, 'abc')],
  ['the same move again', view(3, 'c', { revision: 2, kept: 2 }), view(3, 'abc'), view(3, 'abc')],
  ['an undo', view(3, '', { revision: 2, kept: 1 }), view(2, 'ab'), view(3, 'a')],
  ['a whole view', view(9, 'xy'), undefined, view(9, 'xy')],
  ['a move after a missed undo', view(4, 'x', { revision: 3, kept: 1 }), view(2, 'ab'), undefined],
  ['a move before any view', view(1, 'a', { revision: 0, kept: 0 }), undefined, undefined],
])('%s', (_, brief, shown, whole) => {
  expect(wholeView(brief, shown)).toEqual(whole);
});
