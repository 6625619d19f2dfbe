import type { RoomsRoom, RoomsSeat } from '../../core/generated';

export function ownSeat(room: RoomsRoom): RoomsSeat | undefined {
  return room.seats[room.yourSeat];
}

export function isCreator(room: RoomsRoom, seat = ownSeat(room)): boolean {
  return seat?.occupant.type === 'player' && seat.occupant.id === room.creator;
}

export function isFull(room: RoomsRoom): boolean {
  return room.seats.every(({ occupant }) => occupant.type !== 'empty');
}

/** The order of seats in which two have changed places. */
export function swapped(room: RoomsRoom, one: number, other: number): number[] {
  return room.seats.map((_, seat) => (seat === one ? other : seat === other ? one : seat));
}

/** The name of a player who was in the room `before`, and has left it. */
export function departed(before: RoomsRoom, now: RoomsRoom): string | undefined {
  const present = ({ seats }: RoomsRoom): string[] =>
    seats.flatMap(({ occupant, left }) => (occupant.type === 'player' && !left ? [occupant.nickname] : []));
  return before.id === now.id ? present(before).find((name) => !present(now).includes(name)) : undefined;
}
