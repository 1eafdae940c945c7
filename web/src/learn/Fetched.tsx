/** A page that waits for one answer from the server. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages/say.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Message } from "../ui/Message.tsx";
import { go, path } from "../ui/route.ts";

interface Props<T> {
  ask(): Promise<T>;
  /** It asks again when this changes, and the old page stands meanwhile. */
  about?: string;
  children(value: T): JSX.Element;
}

export function Fetched<T>({ ask, about, children }: Props<T>): JSX.Element {
  const [tries, setTries] = useState(0), { value, problem } = useLoaded(ask, [about, tries]);
  if (problem) return <Lost text={problem} onRetry={() => setTries(tries + 1)} />;
  return value ? children(value) : <Message text={t("app.loading")} />;
}

export function Lost({ text, onRetry }: { text: string; onRetry?(): void }): JSX.Element {
  const isAtPath = path.value === "/learn";
  return (
    <Message text={text}>
      {onRetry && <button type="button" class="button primary" onClick={onRetry}>{t("button.retry")}</button>}
      <button type="button" class={onRetry ? "button" : "button primary"} onClick={() => go(isAtPath ? "/" : "/learn")}>
        {t(isAtPath ? "button.home" : "learn.back")}
      </button>
    </Message>
  );
}
