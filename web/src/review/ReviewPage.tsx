import type { JSX } from "preact";
import { t } from "../messages/say.ts";
import type { Home } from "../net/wire.ts";
import { Page } from "../ui/Page.tsx";

export function ReviewPage(_: { home: Home }): JSX.Element {
  return <Page title={t("app.name")}>{t("app.loading")}</Page>;
}
