/** `/review/KEY` is a kept deal, `/review?table=CODE` keeps a table's and becomes its link, and `/review` takes a file. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages/say.ts";
import { get, post } from "../net/http.ts";
import type { Home, ReviewedDeal, TableDealKept } from "../net/wire.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Message } from "../ui/Message.tsx";
import { cleanCode, path, query } from "../ui/route.ts";
import { OpenRecord } from "./OpenRecord.tsx";
import { reviewPath } from "./requests.ts";
import { Viewer } from "./Viewer.tsx";
import { numberAsked, reviewUrl, stayAt, thisVisit } from "./visit.ts";
import { WayBack } from "./WayBack.tsx";
import "./board.css";
import "./commentary.css";
import "./facts.css";
import "./graph.css";
import "./hands.css";
import "./marks.css";
import "./record.css";
import "./report.css";
import "./steps.css";
// Last, since it fits the parts to each shape of screen.
import "./review.css";

export function ReviewPage({ home }: { home: Home }): JSX.Element {
  const dealKey = path.value.split("/")[2], table = cleanCode(new URLSearchParams(query.value).get("table") ?? "");
  if (dealKey) return <KeptDeal key={dealKey} home={home} dealKey={dealKey} />;
  return table ? <TableDeal key={query.value} table={table} /> : <OpenRecord />;
}

function KeptDeal({ home, dealKey }: { home: Home; dealKey: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: deal, problem } = useLoaded(() => get<ReviewedDeal>(reviewPath(dealKey)), [tries]);
  if (deal) return <Viewer home={home} dealKey={dealKey} deal={deal} />;
  return <Waiting problem={problem} onRetry={() => setTries(tries + 1)} />;
}

function TableDeal({ table }: { table: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { problem } = useLoaded(async () => {
    const asked = location.href;
    const which = ["match", "deal"].filter(numberAsked).map((name) => `${name}=${numberAsked(name)}`).join("&");
    const { key, seats, you } = await post<TableDealKept>(`/api/reviews/tables/${table}?${which}`);
    if (location.href === asked) {
      stayAt(reviewUrl(key, numberAsked("seat") ?? you ?? 0), { table, seats, own: you ?? undefined });
    }
  }, [tries]);
  return <Waiting problem={problem} table={table} onRetry={() => setTries(tries + 1)} />;
}

function Waiting({ problem, table, onRetry }: { problem?: string; table?: string; onRetry(): void }): JSX.Element {
  if (!problem) return <Message text={t("app.loading")} />;
  return (
    <Message text={problem}>
      <button type="button" class="button primary" onClick={onRetry}>{t("button.retry")}</button>
      <WayBack table={table} {...thisVisit()} />
    </Message>
  );
}
