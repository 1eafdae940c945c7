/** Your cards. Pick, then play: by click, by arrow keys and Enter, or by sliding and flicking. */

import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../cards/Card.tsx";
import { cardsIn, sorted } from "../cards/cards.ts";
import { cardName, t } from "../messages/say.ts";
import type { InDeal } from "../play/seated.ts";
import { Gesture } from "./gesture.ts";
import { useTableKeys } from "./Keys.tsx";
import { launch } from "./motion.ts";

interface Props extends InDeal {
  picked: string | null;
  hinted?: string;
  onPick(card: string | null): void;
}

export function Hand({ sitting, scene, deal, picked, hinted, onPick }: Props): JSX.Element | null {
  const hand = useRef<HTMLDivElement>(null), gesture = useRef<Gesture | null>(null), focused = useRef(0);
  const cards = sorted(cardsIn(deal.hand), scene.suitOrder), sending = sitting.sending.value?.action.slice(-2);
  const isLocked = scene.table.is_paused || (sending !== undefined && sitting.isConnected.value);
  const actionFor = (card: string) => isLocked ? undefined : deal.legal?.find((action) => action.endsWith(card));
  const buttons = () => [...hand.current?.querySelectorAll("button") ?? []];
  const buttonOf = (card: string) => buttons()[cards.indexOf(card)];
  const cardAt = (x: number) =>
    cards[Math.max(0, buttons().filter((each) => each.getBoundingClientRect().x <= x).length - 1)];

  const lookOf = (card: string) => {
    if (card === sending) return "is-sending";
    return card === hinted ? "is-hinted" : deal.duty && !deal.legal?.includes(card) ? "is-dimmed" : "";
  };

  const whyNot = () => {
    if (scene.canSkip) sitting.director.skip();
    else if (scene.table.is_paused) sitting.tell(t("error.paused"));
    else if (!deal.legal) sitting.tell(t("error.out-of-turn"));
    else if (deal.duty && !isLocked) sitting.tell(t(`error.${deal.duty[0]}`, { suit: deal.duty[1] }));
    else if (!isLocked) sitting.tell(t("error.must-call"));
  };
  const play = (card: string) => {
    const action = actionFor(card);
    if (!action) return whyNot();
    launch(card, buttonOf(card)!.firstElementChild!.getBoundingClientRect());
    sitting.act(action);
  };
  const choose = (card: string) => card === picked || !actionFor(card) ? play(card) : onPick(card);

  const onPointerDown = (event: PointerEvent) => {
    if (event.isPrimary && event.button === 0) gesture.current = new Gesture({ x: event.clientX, y: event.clientY });
  };
  const onPointerMove = (event: PointerEvent) => {
    if (!event.isPrimary || !event.buttons || !gesture.current) return;
    const reading = gesture.current.moveTo({ x: event.clientX, y: event.clientY });
    if (reading === "tap") return;
    hand.current!.setPointerCapture(event.pointerId);
    const card = cardAt(reading === "slide" ? event.clientX : gesture.current.anchor.x);
    if (card && card !== picked && actionFor(card)) onPick(card);
    if (reading === "slide") {
      gesture.current.anchor = { x: event.clientX, y: Math.max(event.clientY, gesture.current.anchor.y) };
    }
  };
  const onPointerUp = (event: PointerEvent) => {
    if (!event.isPrimary || !gesture.current) return;
    const { reading, anchor } = gesture.current, card = cardAt(anchor.x);
    if (card && reading === "flick") play(card);
    else if (card && reading !== "tap" && !actionFor(card) && !picked) whyNot();
    // The click that follows a slide must not count as the second tap.
    if (reading === "tap") gesture.current = null;
    else setTimeout(() => gesture.current = null);
  };

  useTableKeys((event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key], open = cards.filter(actionFor);
    const isInHand = hand.current?.contains(document.activeElement);
    const offers = [...document.querySelectorAll<HTMLElement>(".turn .button, .turn .call")];
    const offer = offers.indexOf(document.activeElement as HTMLElement);
    if (event.key === "ArrowUp" && offers.length) {
      offers[0]!.focus();
      event.preventDefault();
    } else if (event.key === "ArrowDown" && offer >= 0) {
      buttons()[Math.min(focused.current, cards.length - 1)]?.focus();
      event.preventDefault();
    } else if (way && offers.length > 1 && !open.length) {
      offers.at(offer < 0 ? Math.min(way, 0) : (offer + way) % offers.length)!.focus();
      event.preventDefault();
    } else if (way && cards.length) {
      // Off turn the arrows still walk the cards, so that they can be read out.
      const among = open.length ? open : cards;
      const from = among.indexOf((open.length ? picked : isInHand && cards[focused.current]) || "");
      const card = among.at(from < 0 ? Math.min(way, 0) : (from + way) % among.length)!;
      if (open.length) onPick(card);
      buttonOf(card)?.focus();
      event.preventDefault();
    } else if (event.key === "Escape") {
      onPick(null);
      sitting.director.skip();
    } else if (event.key === "Enter" && event.repeat && isInHand) {
      // A held key would pick and play in one press.
      event.preventDefault();
    } else if (event.key === "Enter" && picked && document.activeElement?.matches("body, [data-rest]")) {
      play(picked);
    }
  });

  // The played card's button is gone, so its neighbour takes the focus.
  const hadFocus = hand.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      buttons()[Math.min(focused.current, cards.length - 1)]?.focus();
    }
  }, [deal.hand]);

  if (scene.table.you === null) return null;
  return (
    <div
      ref={hand}
      class="hand"
      role="group"
      aria-label={t("table.hand")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => gesture.current = null}
    >
      {cards.map((card, place) => (
        <button
          key={card}
          type="button"
          class={lookOf(card)}
          aria-label={cardName(card)}
          aria-pressed={card === picked}
          aria-disabled={!actionFor(card)}
          onFocus={() => focused.current = place}
          onClick={() => gesture.current || choose(card)}
        >
          <Card card={card} isSilent />
          {card === hinted && <Lightbulb />}
        </button>
      ))}
    </div>
  );
}
