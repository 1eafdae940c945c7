/** A table before play: who has come, how to invite the rest, and the house rules for all to see. */

import { LogOut, MonitorSmartphone, Settings2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameName, isEmpty, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { TableState } from "../net/wire.ts";
import { ChangeRules } from "../settings/ChangeRules.tsx";
import { RulesSummary } from "../settings/RulesSummary.tsx";
import type { AtTable } from "../table/TablePage.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { BackLink } from "../ui/Page.tsx";
import { useHeading } from "../ui/route.ts";
import { Invite, PrivateLink } from "./Invite.tsx";
import { Seats } from "./Seats.tsx";
import { Welcome } from "./Welcome.tsx";
import "./lobby.css";

export function Lobby({ home, sitting, table }: AtTable & { table: TableState }): JSX.Element {
  const [dialog, setDialog] = useState<"change" | "device" | null>(null), close = () => setDialog(null);
  const { code } = sitting, { you, host } = table, isSeated = you !== null && !table.is_closed;
  const isHost = isSeated && you === host, hasRoom = table.seats.some(isEmpty), name = playerName(table, host ?? 0);
  const title = isHost ? t("lobby.title") : t("lobby.guest-title", { name }), heading = useHeading(title);
  return (
    <main class="page lobby festive">
      <BackLink />
      <div class="lobby-column">
        <section class="paper panel">
          <h1 ref={heading} tabIndex={-1} data-rest>{title}</h1>
          {isSeated && !isHost && <p class="waiting">{t("lobby.waiting", { name })}</p>}
          {isHost && <Invite home={home} code={code} />}
          {you === null && !table.is_closed && <Welcome home={home} code={code} table={table} />}
          <Seats home={home} sitting={sitting} table={table} />
          {table.hints && <p class="note centred">{t("lobby.hints")}</p>}
          <Problem text={table.is_closed ? t("error.table-closed") : sitting.trouble} />
          {isHost && (
            <div class={hasRoom ? "lobby-start" : "lobby-start is-due"}>
              <button type="button" class="button primary large" onClick={() => sitting.send({ type: "start" })}>
                {t("lobby.start")}
              </button>
              {hasRoom && <p class="note centred">{t("lobby.start-filled")}</p>}
            </div>
          )}
          {isSeated && (
            <nav class="lobby-links">
              <button type="button" class="link" onClick={() => setDialog("device")}>
                <MonitorSmartphone />
                {t("menu.device")}
              </button>
              <button type="button" class="link" onClick={() => sitting.send({ type: "leave" })}>
                <LogOut />
                {t("menu.leave")}
              </button>
            </nav>
          )}
        </section>
        {isSeated && !isHost && hasRoom && (
          <section class="paper panel">
            <h2>{t("lobby.invite")}</h2>
            <Invite home={home} code={code} />
          </section>
        )}
      </div>
      <section class="paper panel" aria-label={t("table.rules")}>
        <h2>{gameName(table.rules, home.presets)}</h2>
        {isHost && (
          <button type="button" class="button" onClick={() => setDialog("change")}>
            <Settings2 />
            {t("lobby.change")}
          </button>
        )}
        <RulesSummary table={table} />
      </section>
      {dialog === "change" && (
        <ChangeRules
          home={home}
          table={table}
          onDone={(command) => sitting.send(command)}
          onClose={close}
        />
      )}
      {dialog === "device" && (
        <Dialog title={t("menu.device")} onClose={close}>
          <PrivateLink home={home} code={code} />
        </Dialog>
      )}
    </main>
  );
}
