/** A whole page that says one thing. With nothing to press, it is only a wait, and leaves the focus alone. */

import type { ComponentChildren, JSX } from "preact";
import { t } from "../messages/say.ts";
import { useHeading } from "./route.ts";

interface Props {
  text: string;
  title?: string;
  emblem?: JSX.Element;
  children?: ComponentChildren;
}

export function Message({ text, title, emblem, children }: Props): JSX.Element {
  return (
    <main class={children ? "message festive" : "message"}>
      {emblem && <span class="emblem">{emblem}</span>}
      {children ? <Heading title={title} /> : <h1 class="unseen">{t("app.name")}</h1>}
      <p role="status">{text}</p>
      {children}
    </main>
  );
}

function Heading({ title }: { title?: string }): JSX.Element {
  return <h1 ref={useHeading(title)} tabIndex={-1}>{title ?? t("app.name")}</h1>;
}
