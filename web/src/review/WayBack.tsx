/** Back to wherever the player came from. */

import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages/say.ts";
import { go, tableUrl } from "../ui/route.ts";
import type { Visit } from "./visit.ts";

export function WayBack({ canGoBack, table }: Visit): JSX.Element {
  const label = t(table && !canGoBack ? "review.to-table" : canGoBack ? "review.back" : "button.home");
  const leave = () => canGoBack ? history.back() : go(table ? tableUrl(table) : "/");
  return (
    <button type="button" class="link" aria-label={label} onClick={leave}>
      <ArrowLeft />
      <span>{label}</span>
    </button>
  );
}
