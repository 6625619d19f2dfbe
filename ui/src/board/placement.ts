// Reads and writes where pieces stand. Whether they may stand there is for the core to say.
import type { Role } from '../core/generated';
import type { BoardPiece, Colour, Look } from './types';

const ROLES: Record<string, Role> = {
  p: 'pawn',
  n: 'knight',
  b: 'bishop',
  s: 'bishop',
  r: 'rook',
  q: 'queen',
  m: 'queen',
  k: 'king',
};
const LETTERS: Record<Look, Record<Role, string>> = {
  chess: { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' },
  makruk: { pawn: 'p', knight: 'n', bishop: 's', rook: 'r', queen: 'm', king: 'k' },
};
const SEAT_COLOURS: Record<string, Colour> = { y: 'yellow', g: 'green', r: 'red', b: 'blue' };

/** The pieces of a FEN, or of its first field. */
export function piecesFromFen(fen: string): BoardPiece[] {
  const rows = fen.split(' ', 1).join('').split('/');
  return rows.flatMap((row, index) => {
    const cells = row.replace(/\d/g, (empty) => '.'.repeat(Number(empty))).match(/.~?/g) ?? [];
    return cells.flatMap((cell, file): BoardPiece[] => {
      const role = ROLES[cell.charAt(0).toLowerCase()];
      const colour = cell === cell.toUpperCase() ? 'white' : 'black';
      const square = `${'abcdefgh'.charAt(file)}${8 - index}`;
      return role ? [{ square, role, colour, promoted: cell.endsWith('~') }] : [];
    });
  });
}

/** The first field of a FEN. */
export function placementOf(pieces: BoardPiece[], look: Look): string {
  const cell = (square: string): string => {
    const piece = pieces.find((candidate) => candidate.square === square);
    if (!piece) return '.';
    const letter = LETTERS[look][piece.role] + (piece.promoted ? '~' : '');
    return piece.colour === 'white' ? letter.toUpperCase() : letter;
  };
  const rows = [...'87654321'].map((rank) => [...'abcdefgh'].map((file) => cell(file + rank)).join(''));
  return rows.join('/').replace(/\.+/g, (empty) => String(empty.length));
}

/** The pieces of a card chess picture, such as `yKb1 gQf8`. */
export function piecesFromList(list: string): BoardPiece[] {
  return list.split(' ').flatMap((entry) => {
    const [colour, role] = [SEAT_COLOURS[entry.charAt(0)], ROLES[entry.charAt(1).toLowerCase()]];
    return colour && role ? [{ square: entry.slice(2), role, colour }] : [];
  });
}
