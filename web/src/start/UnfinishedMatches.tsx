/** The matches that this browser can go back to. */

import type { JSX } from "preact";
import { matchName, teamsOf } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { Home } from "../net/wire.ts";
import { go, tableUrl } from "../ui/route.ts";

export function UnfinishedMatches({ home }: { home: Home }): JSX.Element {
  return (
    <ul class="unfinished" aria-label={t("start.unfinished")}>
      {home.unfinished.map((match) => {
        const { code, deal, score } = match, [us, them] = teamsOf(match);
        return (
          <li key={code}>
            <span id={`match-${code}`}>
              <b>{matchName(match, home.presets)}</b>
              {deal ? t("start.standing", { deal, us: score[us], them: score[them] }) : t("start.in-lobby", { code })}
            </span>
            <button
              type="button"
              class="button small"
              aria-describedby={`match-${code}`}
              onClick={() => go(tableUrl(code))}
            >
              {t("start.resume")}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
