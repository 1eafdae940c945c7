/** Questions about a table's seats. */

import { isPerson } from "../messages/names.ts";
import type { SeatState, TableState } from "../net/wire.ts";

type Flag = NonNullable<SeatState["flags"]>[number];

/** Whether the seat has any of these. A watcher's has none. */
export const seatIs = ({ seats }: { seats: SeatState[] }, seat: number | null, ...flags: Flag[]): boolean =>
  flags.some((flag) => seats[seat ?? -1]?.flags?.includes(flag));

export const people = ({ seats }: TableState): number[] =>
  seats.flatMap((seat, number) => isPerson(seat) ? number : []);
