/** Your own place at the table: whose turn it is, and what you can do besides play a card. */

import { SmilePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { homeSeat, isAmongFriends } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import { IconButton } from "../ui/fields.tsx";
import { useSecondsUntil } from "../ui/hooks.ts";
import { CallButton } from "./CallButton.tsx";
import type { DialogName } from "./Dialogs.tsx";
import type { InGame } from "./Game.tsx";
import { HintButton, HintWords, TakeBackButton } from "./Helps.tsx";
import { Plate } from "./Plate.tsx";
import { type Offer, promptFor } from "./prompt.ts";

interface Props extends InGame {
  picked: string | null;
  onOpen(name: DialogName): void;
  onResult?(): void;
}

export function TurnBar({ picked, onOpen, onResult, ...game }: Props): JSX.Element {
  const { sitting, scene, deal } = game, { table } = scene, seconds = useSecondsUntil(scene.clock?.[1]);
  const prompt = promptFor(scene, deal, picked, seconds), { title, spoken } = prompt, missed = sitting.missed.value;
  // With the line down, nothing can be sent and no clock can be trusted.
  const { offer, showsClock }: Partial<typeof prompt> = sitting.isConnected.value ? prompt : {};
  const isPressing = picked || (deal.legal && spoken);
  const detail = missed && !isPressing ? t("turn.missed", { cards: missed }) : prompt.detail;
  useLayoutEffect(() => void (spoken && sitting.announce(spoken)), [spoken]);
  const warning = sitting.trouble;
  const legal = table.is_paused ? [] : deal.legal ?? [], calls = legal.filter((action) => action.startsWith("call"));
  const take = ({ does }: Offer) => {
    if (does === "skip-dealing") sitting.director.skip();
    else if (does === "sit") onOpen("sit");
    else sitting.send(does);
  };
  const hint = sitting.hints.at(scene), marked = (action?: string) => hint && hint.action === action ? "is-hinted" : "";
  const button = (label: string, onClick: () => void, action?: string) => (
    <button key={label} type="button" class={`button small primary ${marked(action)}`} onClick={onClick}>
      {label}
    </button>
  );
  const buttons = calls.length
    ? calls.map((call) => <CallButton key={call} call={call} look={marked(call)} onCall={() => sitting.act(call)} />)
    : legal.includes("ask")
    ? button(t("turn.ask"), () => sitting.act("ask"), "ask")
    : onResult && offer?.does !== "sit"
    ? button(t("turn.result"), onResult)
    : offer && button(offer.label, () => take(offer));
  // A phone has room for two buttons, so beside a worded one goes only the help that the moment calls for.
  const isChoice = calls.length > 0 || legal.includes("ask"), showsHint = hint && !warning && !picked;
  const may = (aid: typeof table.allows[number]) =>
    table.you !== null && table.allows.includes(aid) && !onResult && !table.is_paused;
  const offersHint = may("hints") && !showsHint && (isChoice || !buttons);
  const offersTakeBack = may("take-backs") && !showsHint && !isChoice && (deal.undo || !buttons);
  return (
    <section
      class={`turn ${legal.length ? "is-yours" : ""} ${showsHint ? "has-hint" : ""}`}
      aria-label={t("table.turn")}
    >
      {!calls.length && <Plate {...game} number={homeSeat(table)} />}
      {showsHint ? <HintWords hint={hint} /> : (
        <p>
          {warning ? <span key={warning} class="turn-warning">{warning}</span> : <b>{title}</b>}
          {!warning && detail && <span>{detail}</span>}
        </p>
      )}
      {showsClock && <span class="clock" role="timer">{t("turn.seconds", { seconds: seconds! })}</span>}
      {buttons}
      {offersTakeBack && <TakeBackButton {...game} />}
      {offersHint && <HintButton {...game} />}
      {isAmongFriends(table) && table.you !== null && !buttons && !warning && !showsHint && (
        <IconButton
          label={t("react.title")}
          onClick={() => onOpen("react")}
        >
          <SmilePlus />
        </IconButton>
      )}
    </section>
  );
}
