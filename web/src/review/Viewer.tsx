/** One deal, to step through. */

import { Eye, EyeOff, FolderOpen, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { about, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import { post } from "../net/http.ts";
import type { Home, ReviewedDeal } from "../net/wire.ts";
import { Choice, IconButton } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { go, path, tableUrl, useHeading } from "../ui/route.ts";
import { Board } from "./Board.tsx";
import { Commentary } from "./Commentary.tsx";
import { Facts } from "./Facts.tsx";
import { Graph } from "./Graph.tsx";
import { OwnHand } from "./Hands.tsx";
import type { Looking } from "./looking.ts";
import { ChancesTable, Counts, Decisions, Setting } from "./Report.tsx";
import { reviewPath, useSeatReview } from "./requests.ts";
import { Share } from "./Share.tsx";
import { StepButtons } from "./StepButtons.tsx";
import { placeOfAction, useStepKeys } from "./stepping.ts";
import { numberAsked, reviewUrl, stayAt, thisVisit } from "./visit.ts";
import { WayBack } from "./WayBack.tsx";

const ADDRESS_MS = 400; // Safari throws if the address changes a hundred times in 30 seconds

export function Viewer({ home, dealKey, deal }: { home: Home; dealKey: string; deal: ReviewedDeal }): JSX.Element {
  const { steps, rules } = deal, [visit] = useState(thisVisit), commentary = useRef<HTMLElement>(null);
  const [seat, setSeat] = useState((numberAsked("seat") ?? 0) % rules.players);
  const [place, setPlace] = useState(() => placeOfAction(steps, numberAsked("at") ?? 0)), step = steps[place]!;
  const [isOpen, setOpen] = useState(false), [isSharing, setSharing] = useState(false);
  const following = useSeatReview(dealKey, seat), { attempt, problem } = useAttempt();
  const seats = visit.seats ?? step.hands.map(() => ({})), company = { seats, you: seat, own: visit.own };
  const looking: Looking = { deal, place, step, seat, company, isOpen, ...following };

  const noteAddress = () => path.peek().endsWith(dealKey) && stayAt(reviewUrl(dealKey, seat, step.actions), visit);
  useEffect(() => {
    const timer = setTimeout(noteAddress, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [seat, place]);
  // The commentary's buttons come and go, and must not take the focus with them.
  const keepFocus = () => commentary.current?.contains(document.activeElement) && commentary.current.focus();
  const move = (to: (from: number) => number) => {
    keepFocus();
    setPlace((from) => Math.max(0, Math.min(to(from), steps.length - 1)));
  };
  useStepKeys(steps, move);
  const onPlace = (to: number) => move(() => to);
  const showDecision = (to: number) => {
    onPlace(to);
    // On a small screen the list is out of sight of the cards and the verdict.
    if (scrollY < 16) return;
    scrollTo(0, 0);
    commentary.current!.focus({ preventScroll: true });
  };
  const onSeat = (to: number) => {
    keepFocus();
    setSeat(to);
  };
  const onRetry = (actions: number) =>
    attempt(async () => {
      const { code } = await post<{ code: string }>(`${reviewPath(dealKey)}/retry`, { seat, actions });
      noteAddress();
      go(tableUrl(code));
    });

  return (
    <main class="review">
      <div class="review-first">
        <div class="review-table">
          <header>
            <WayBack {...visit} />
            <h1 ref={useHeading(t("review.title"))} tabIndex={-1}>{t("review.title")}</h1>
            <button type="button" class="button small" aria-pressed={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? <Eye /> : <EyeOff />}
              {t("review.open")}
            </button>
            <IconButton label={t("review.share")} onClick={() => setSharing(true)}>
              <Share2 />
            </IconButton>
          </header>
          <Facts {...looking} />
          <Board {...looking} />
          <OwnHand {...looking} />
        </div>
        <Commentary {...looking} box={commentary} problem={problem} onRetry={onRetry} onSeat={onSeat} />
        <Graph {...looking} onPlace={onPlace} />
        <StepButtons {...looking} onPlace={onPlace} />
      </div>
      <div class="review-report paper panel">
        <h2>{t("review.decisions", about(company, seat))}</h2>
        <Counts {...following} />
        <Decisions {...looking} onPlace={showDecision} />
        <Choice
          label={t("review.seat")}
          choices={[...seats.keys()]}
          value={seat}
          wordFor={(number) => playerName({ ...company, you: null }, number)}
          onChange={onSeat}
        />
        <ChancesTable {...looking} />
        <Setting {...looking} home={home} />
        <p class="note review-keys">{t("review.keys")}</p>
        <button type="button" class="link" onClick={() => go("/review")}>
          <FolderOpen />
          {t("review.file")}
        </button>
      </div>
      {isSharing && (
        <Share
          home={home}
          dealKey={dealKey}
          seat={seat}
          at={step.actions}
          onClose={() => setSharing(false)}
        />
      )}
    </main>
  );
}
