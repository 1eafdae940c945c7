/** The two teams, with what the host, or anyone, may do about each seat. */

import { ArrowLeftRight, UserRoundX } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isEmpty, isPerson, playerName, sideOf, teamName, teamsOf } from "../messages/names.ts";
import { named, t } from "../messages/say.ts";
import type { TableState } from "../net/wire.ts";
import { seatIs } from "../play/seats.ts";
import { Face, seatNote } from "../table/Plate.tsx";
import type { AtTable } from "../table/TablePage.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/fields.tsx";
import "./seats.css";

export function Seats({ home, sitting, table }: AtTable & { table: TableState }): JSX.Element {
  const [moving, setMoving] = useState<number | null>(null), [removing, setRemoving] = useState<number | null>(null);
  const isSeated = table.you !== null && !table.is_closed && !table.set_deal,
    isHost = isSeated && table.you === table.host;
  const nameOf = (number: number) => playerName(table, number);
  const move = (seat: number) => {
    if (moving !== null && moving !== seat) sitting.send({ type: "swap", seat: moving, other: seat });
    setMoving(moving === null ? seat : null);
  };

  const row = (number: number) => {
    const seat = table.seats[number]!, name = nameOf(number), isAwaited = seatIs(table, number, "awaited");
    const isOthers = isSeated && isPerson(seat) && number !== table.you, waiting = isAwaited ? "stop-waiting" : "wait";
    const notes = [
      !isEmpty(seat) && t("player.seat", { number: number + 1 }),
      number === table.host && t("player.host"),
      seatNote(seat),
    ];
    return (
      <li key={number} class={moving === number ? "is-moving" : ""}>
        <Face company={table} number={number} />
        <div class="seat-words">
          <b class="clipped" dir="auto">{name}</b>
          {isHost && !isPerson(seat)
            ? (
              <select
                aria-label={t("lobby.fill", { number: number + 1 })}
                value={seat.level ?? "human"}
                onChange={(event) => sitting.send({ type: "fill", seat: number, level: event.currentTarget.value })}
              >
                <option value="human">{t("lobby.open")}</option>
                {home.levels.map((level) => (
                  <option key={level} value={level}>{t("player.level", { level: named("level", level) })}</option>
                ))}
              </select>
            )
            : <span class="note">{notes.filter(Boolean).join(" · ")}</span>}
          {isHost && seat.level && <small class="note">{named("level", `${seat.level}.note`)}</small>}
        </div>
        {isOthers && table.match && seatIs(table, number, "awaited", "stand-in", "offline") && (
          <button
            type="button"
            class="button small"
            onClick={() => sitting.send({ type: waiting, seat: number })}
          >
            {t(`turn.${waiting}`)}
          </button>
        )}
        {isHost && isOthers && (
          <IconButton label={t("lobby.remove", { name })} onClick={() => setRemoving(number)}>
            <UserRoundX />
          </IconButton>
        )}
        {isHost && !table.match && (
          <IconButton
            label={t(moving === null || moving === number ? "lobby.move" : "lobby.swap-with", { number: number + 1 })}
            onClick={() => move(number)}
          >
            <ArrowLeftRight />
          </IconButton>
        )}
      </li>
    );
  };

  return (
    <div class="teams">
      {teamsOf(table).map((team) => (
        // During a match the tallies are the teams' regions.
        <section
          key={team}
          class={sideOf(table, team)}
          role={table.match ? "group" : undefined}
          aria-label={teamName(table, team)}
        >
          <b class="team-name">{teamName(table, team)}</b>
          <ul>{table.seats.map((_, number) => number % 2 === team && row(number))}</ul>
        </section>
      ))}
      {moving !== null && <p class="note" role="alert">{t("lobby.swap-note")}</p>}
      {removing !== null && (
        <Confirm
          title={t("lobby.remove-short")}
          question={t("confirm.remove", { name: nameOf(removing) })}
          onYes={() => sitting.send({ type: "remove", seat: removing })}
          onClose={() => setRemoving(null)}
        />
      )}
    </div>
  );
}
