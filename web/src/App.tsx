/** Chooses the page. */

import type { JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { HelpPage } from "./help/HowToPlay.tsx";
import { t } from "./messages/say.ts";
import { get } from "./net/http.ts";
import type { Home } from "./net/wire.ts";
import { StartPage } from "./start/StartPage.tsx";
import { TablePage } from "./table/TablePage.tsx";
import { useLoaded } from "./ui/hooks.ts";
import { later } from "./ui/later.tsx";
import { Message } from "./ui/Message.tsx";
import { cleanCode, path } from "./ui/route.ts";

const PAGES = new Map([
  ["review", later(async () => (await import("./review/ReviewPage.tsx")).ReviewPage)],
  ["learn", later(async () => (await import("./learn/LearnPage.tsx")).LearnPage)],
  ["games", later(async () => (await import("./games/GamesPage.tsx")).GamesPage)],
  ["daily", later(async () => (await import("./daily/DailyPage.tsx")).DailyPage)],
]);

export function App(): JSX.Element {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const [tries, setTries] = useState(0), isStart = path.value === "/";
  // Asked before any socket opens, since it sets the cookie; and afresh for the start page's unfinished matches.
  const { value: home, problem } = useLoaded(() => get<Home>("/api/home"), [tries, isStart]);
  const retry = (again: () => void) => (
    <button type="button" class="button primary" onClick={again}>{t("button.retry")}</button>
  );
  if (fault) return <Message text={t("app.broken")}>{retry(() => location.reload())}</Message>;
  if (path.value === "/how-to-play") return <HelpPage />;
  if (problem && !home) return <Message text={problem}>{retry(() => setTries(tries + 1))}</Message>;
  if (!home) return <Message text={t("app.loading")} />;
  if (isStart) return <StartPage home={home} />;
  const Page = PAGES.get(path.value.split("/")[1]!);
  if (Page) return <Page home={home} />;
  const code = cleanCode(path.value.replace("/t/", ""));
  return <TablePage key={code} code={code} home={home} />;
}
