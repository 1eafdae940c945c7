/** My games: what this browser has played, with no account. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TENS } from "../cards/cards.ts";
import { Fan } from "../cards/Fan.tsx";
import { named, t } from "../messages/say.ts";
import { get, post } from "../net/http.ts";
import type { AccuracyHistory, Home, MyGames } from "../net/wire.ts";
import { Choice, Problem } from "../ui/fields.tsx";
import { Page } from "../ui/Page.tsx";
import { PageLink } from "../ui/PageLink.tsx";
import { usePolled } from "../ui/polling.ts";
import { Keeping } from "./Keeping.tsx";
import { Matches } from "./Matches.tsx";
import { Headlines, Statistics } from "./Statistics.tsx";
import "./games.css";
import "./keeping.css";
import "./matches.css";
import "./statistics.css";

const PANES = ["matches", "statistics"] as const;

export function GamesPage({ home }: { home: Home }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { value: games, problem } = usePolled(() => get<MyGames>("/api/games"), (it) => it.is_behind, 100, [changes]);
  return (
    <Page title={t("start.games")}>
      <Problem text={problem} />
      {(!games && !problem || games?.is_behind) && <p class="note" role="status">{t("games.reading")}</p>}
      {games && games.statistics.deals > 0 && <Played home={home} games={games} changes={changes} />}
      {games && !games.statistics.deals && !games.is_behind && <Welcome />}
      {games && <Keeping home={home} devices={games.devices} onChange={() => setChanges((count) => count + 1)} />}
    </Page>
  );
}

function Played({ home, games, changes }: { home: Home; games: MyGames; changes: number }): JSX.Element {
  const [pane, setPane] = useState<typeof PANES[number]>("matches"), { statistics } = games;
  const { value: history } = usePolled(
    () => post<AccuracyHistory>("/api/games/accuracy"),
    ({ waiting }) => waiting > 0,
    1500,
    [changes, games.is_behind],
  );
  return (
    <div class={`games wide shows-${pane}`}>
      <Headlines statistics={statistics} />
      <Choice
        label={t("games.show")}
        choices={PANES}
        value={pane}
        wordFor={(each) => named("games.pane", each)}
        onChange={(chosen) => setPane(chosen)}
      />
      <section class="games-matches">
        <h2>{t("games.pane.matches")}</h2>
        <p class="note">{t("games.matches-note")}</p>
        <Matches key={statistics.deals} home={home} first={games} history={history} />
      </section>
      <section class="games-statistics">
        <h2>{t("games.pane.statistics")}</h2>
        <Statistics statistics={statistics} history={history} />
      </section>
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <section class="games-welcome">
      <Fan cards={TENS} />
      <h2>{t("games.welcome")}</h2>
      <p>{t("games.welcome-note")}</p>
      <div class="welcome-ways">
        <PageLink class="button primary" to="/">{t("games.welcome-play")}</PageLink>
        <PageLink class="button" to="/daily">{t("start.daily")}</PageLink>
      </div>
    </section>
  );
}
