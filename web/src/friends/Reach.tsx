/** Where friends can find this server, and what to do if they cannot. */

import type { JSX } from "preact";
import { t } from "../messages/say.ts";
import type { Home } from "../net/wire.ts";

const isOnOwnComputer = (): boolean => /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

export const isReachable = (home: Home): boolean => home.address !== null || !isOnOwnComputer();

/** The address for links. One that already brought this browser here beats the server's guess at its own. */
export const siteFor = (home: Home): string => (home.is_public || isOnOwnComputer()) && home.address || location.origin;

/** Under a link that not everyone could open. */
export function WhoCanReach({ home }: { home: Home }): JSX.Element | null {
  if (!isReachable(home)) return <Reach />;
  return !home.is_public && siteFor(home) === home.address ? <p class="note">{t("reach.network")}</p> : null;
}

export function Reach(): JSX.Element {
  return (
    <div class="reach">
      <p>{t("reach.local")}</p>
      <p>{t("reach.home")}</p>
      <code>mendikot serve --host 0.0.0.0</code>
      <p>{t("reach.away")}</p>
      <code>cloudflared tunnel --url {location.origin}</code>
      <code>mendikot serve --port {location.port || 80} --public-url https://…</code>
    </div>
  );
}
