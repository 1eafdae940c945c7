/** A table's address: its lobby, or the game. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchCourts } from "../cards/Card.tsx";
import { Lobby } from "../friends/Lobby.tsx";
import { explain, t } from "../messages/say.ts";
import { post, tablePath } from "../net/http.ts";
import type { Home } from "../net/wire.ts";
import { Sitting } from "../play/sitting.ts";
import { Message } from "../ui/Message.tsx";
import { go } from "../ui/route.ts";
import { Announcements } from "./Announcements.tsx";
import { Game } from "./Game.tsx";

/** What every part of a table is given. */
export interface AtTable {
  home: Home;
  sitting: Sitting;
}

/** A private link carries its token after the `#`, which is never sent to a server or a proxy's log. */
async function claimSeat(code: string): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  await post(`${tablePath(code)}/claim`, {}, token);
  history.replaceState(null, "", location.pathname);
}

export function TablePage({ code, home }: { code: string; home: Home }): JSX.Element {
  const [sitting, setSitting] = useState<Sitting | null>(null), [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    let opened: Sitting | undefined, isWanted = true;
    const open = () =>
      claimSeat(code).then(
        () => isWanted && setSitting(opened ??= new Sitting(code)),
        setError,
      );
    open();
    fetchCourts();
    addEventListener("hashchange", open);
    return () => {
      isWanted = false;
      opened?.close();
      removeEventListener("hashchange", open);
    };
  }, []);

  const ended = sitting?.ended.value, scene = sitting?.scene.value;
  const problem = error?.message ?? (ended === "replaced" ? t("app.replaced") : ended && explain(ended));
  if (problem) {
    return (
      <Message text={problem}>
        <button type="button" class="button primary" onClick={() => go("/")}>{t("button.home")}</button>
      </Message>
    );
  }
  if (!sitting || !scene || sitting.startsAtOnce(scene.table)) {
    return <Message text={sitting?.trouble ?? t("app.loading")} />;
  }
  const { table, deal } = scene;
  return (
    <>
      {table.match && deal
        ? <Game key={table.match.number} home={home} sitting={sitting} scene={scene} match={table.match} deal={deal} />
        : <Lobby home={home} sitting={sitting} table={table} />}
      <Announcements sitting={sitting} />
    </>
  );
}
