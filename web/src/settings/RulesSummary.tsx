/** A table's house rules, each with its line of explanation. */

import type { JSX } from "preact";
import { isAmongFriends } from "../messages/names.ts";
import { named, t } from "../messages/say.ts";
import type { TableState } from "../net/wire.ts";
import type { WordedOption } from "./RulesForm.tsx";

export function RulesSummary({ table }: { table: TableState }): JSX.Element {
  const { rules, turn_seconds: seconds } = table, [win, mendikot, whitewash] = rules.points;
  const worded = (
    option: WordedOption,
  ) => [t(`rule.${option}`), named(`rule.${option}`, rules[option]), named(`rule.${option}`, `${rules[option]}.note`)];
  const alone = table.allows.includes("hints") ? "alone" : "daily";
  const hints = table.hints ? "on" : isAmongFriends(table) ? "off" : alone;
  const lines = [
    ...(["trump", "must_trump", "gather", "level_tens"] as const).map(worded),
    [t("rule.points"), t("rule.points.value", { win, mendikot, whitewash }), t("rule.points.note")],
    [t("rule.streak"), t("rule.streak.value", { wins: rules.streak }), t("rule.streak.note", { wins: rules.streak })],
    [
      t("rule.target"),
      t("rule.target.value", { target: rules.target }),
      t("rule.target.note", { target: rules.target }),
    ],
    ...(["partner_deals", "players", "direction"] as const).map(worded),
    [t("rule.hints"), t(`hints.${hints}`), t(`hints.${hints}.note`)],
    ...seconds ? [[t("form.timer"), t("form.seconds", { seconds }), t("form.timer-note")]] : [],
  ];
  return (
    <dl class="summary">
      {lines.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b>
            <span class="note">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
