/** What a friend sees on opening a table's link. They have skipped the start page, so the languages are here too. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { about, isEmpty } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { Home, TableState } from "../net/wire.ts";
import { Choice } from "../ui/fields.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { NameForm, takeSeat } from "./NameDialog.tsx";

export function Welcome({ home, code, table }: { home: Home; code: string; table: TableState }): JSX.Element {
  const [wanted, setWanted] = useState<number>(), host = table.host ?? 0;
  const free = table.seats.flatMap((seat, number) => isEmpty(seat) ? number : []);
  const chosen = free.find((seat) => seat % 2 === wanted), teams = new Set(free.map((seat) => seat % 2));
  return (
    <>
      {free.length > 0 && (
        <NameForm
          action={t("friends.sit")}
          longest={home.longest_name}
          onName={(name) => takeSeat(code, name, chosen)}
        >
          {teams.size > 1 && (
            <Choice
              label={t("friends.team")}
              choices={[host % 2, 1 - host % 2]}
              value={(chosen ?? free[0]!) % 2}
              wordFor={(team) => t("friends.side", { ...about(table, host), with: team === host % 2 })}
              onChange={setWanted}
            />
          )}
        </NameForm>
      )}
      <p class="note">{t(free.length ? "friends.watch" : "friends.full")}</p>
      <LanguageSwitch />
    </>
  );
}
