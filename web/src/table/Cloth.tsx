/** The cloth: the players around it, and the cards on it. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../cards/Card.tsx";
import { cardsIn } from "../cards/cards.ts";
import { homeSeat, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { PileState } from "../net/wire.ts";
import { FLIGHT_MS, GATHER_MS, type Moment } from "../play/scenes.ts";
import type { InDeal } from "../play/seated.ts";
import { layOut, placeOf, type Point } from "./layout.ts";
import { Dealing, TrumpBanner } from "./Moments.tsx";
import { flyFrom, flyTo, launchOf, spot } from "./motion.ts";
import { PileFace, pileInWords } from "./PileFace.tsx";
import { Plate } from "./Plate.tsx";
import "./helps.css";
import "./access.css";

const at = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

export function Cloth(game: InDeal): JSX.Element {
  const { sitting, scene, match, deal } = game, { table, moment } = scene, { players, gather, direction } = table.rules;
  const cloth = useRef<HTMLDivElement>(null), [size, setSize] = useState({ width: 320, height: 320 });
  useLayoutEffect(() => {
    const measure = () =>
      cloth.current && setSize({ width: cloth.current.clientWidth, height: cloth.current.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(cloth.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  const layout = layOut(size.width, size.height, players, gather === "two-running");
  const place = (seat: number) => placeOf(seat, homeSeat(table), players, direction);
  const { trick } = deal, isWon = moment?.type === "win" || moment?.type === "gather";
  const draw = moment?.type === "draw" ? moment : undefined, winner = draw?.dealer ?? (isWon ? trick?.best : undefined);
  const played = cardsIn(trick?.cards).map((card, order) => [(trick!.leader + order) % players, card] as const);
  const sizes = { "--card": `${layout.card}px`, "--avatar": `${layout.avatar}px`, "--plate": `${layout.plate}px` };
  return (
    <div
      ref={cloth}
      class={`cloth ${layout.isLow ? "is-low" : ""}`}
      style={sizes}
      onClick={() => sitting.director.skip()}
    >
      <div class="weave" style={{ "--centre": `${layout.centre.y}px` }} />
      <section aria-label={t("table.players")}>
        {table.seats.map((_, seat) =>
          place(seat) > 0 && (
            <div
              key={seat}
              class={place(seat) * 2 === players ? "seat is-top" : "seat"}
              style={at(layout.seats[place(seat)]!)}
            >
              <Plate {...game} number={seat} />
            </div>
          )
        )}
      </section>
      <div class="lying" style={at(layout.centre)} data-spot="pile">
        {deal.pile && <Pile {...game} pile={deal.pile} />}
        <Dealing moment={moment} dealer={match.dealer} players={players} />
      </div>
      <section aria-label={t("table.trick")}>
        {(draw?.cards ?? played).map(([seat, card]) => (
          <Played
            key={`${Boolean(draw)} ${seat} ${card}`}
            seat={seat}
            card={card}
            name={playerName(table, seat)}
            point={layout.cards[place(seat)]!}
            moment={moment}
            standing={winner === undefined ? "" : winner === seat ? "is-winner" : "is-beaten"}
          >
            {winner === seat
              ? <span class="tag gold">{t(draw ? "player.dealer" : "table.wins")}</span>
              : cardsIn(trick?.no_trump).includes(card)
              ? <span class="tag warning">{t("table.no-trump")}</span>
              : trick?.leader === seat && <span class="tag">{t("table.led")}</span>}
          </Played>
        ))}
      </section>
      {moment?.type === "trump" && <TrumpBanner table={table} event={moment.event} />}
    </div>
  );
}

/** Sends an element to the team that gathers it, or to the pile. */
function useGathering(moment: Moment | undefined, goesToPile: boolean) {
  const element = useRef<HTMLDivElement>(null), to = moment?.type === "gather" ? moment.to : undefined;
  useLayoutEffect(() => {
    const leaving = element.current!;
    if (!to || (!goesToPile && to === "pile")) return;
    flyTo(leaving, spot(to), GATHER_MS);
    // A take-back can put the same cards back while they are on their way.
    return () => leaving.getAnimations().forEach((flight) => flight.cancel());
  }, [to]);
  return element;
}

interface PlayedProps {
  seat: number;
  card: string;
  name: string;
  point: Point;
  moment?: Moment;
  standing: string;
  children: ComponentChildren;
}

function Played({ seat, card, name, point, moment, standing, children }: PlayedProps): JSX.Element {
  const element = useGathering(moment, true);
  useLayoutEffect(() => {
    if (moment?.type === "draw") flyFrom(element.current!, spot("pile"), GATHER_MS);
    else if (moment?.type === "play") flyFrom(element.current!, launchOf(card) ?? spot(`seat-${seat}`), FLIGHT_MS);
  }, []);
  return (
    <div ref={element} class={`lying played ${standing}`} style={at(point)} role="group" aria-label={name}>
      <Card card={card} />
      {children}
    </div>
  );
}

function Pile({ scene: { table, moment }, pile }: InDeal & { pile: PileState }): JSX.Element {
  const element = useGathering(moment, false), label = pileInWords(table, pile);
  return (
    <div ref={element} class={`pile ${pile.tricks > 1 ? "is-deep" : ""}`} role="group" aria-label={label} title={label}>
      <PileFace company={table} pile={pile} />
    </div>
  );
}
