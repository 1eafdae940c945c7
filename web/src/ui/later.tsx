/** Pages whose code is fetched when first opened, so that the start page stays light. */

import type { FunctionComponent } from "preact";
import { t } from "../messages/say.ts";
import { useLoaded } from "./hooks.ts";
import { Message } from "./Message.tsx";

export function later<Props extends object>(fetchPage: () => Promise<FunctionComponent<Props>>) {
  return (props: Props) => {
    const { value, problem } = useLoaded(async () => ({ Page: await fetchPage() }), []);
    return value ? <value.Page {...props} /> : <Message text={t(problem ? "error.offline" : "app.loading")} />;
  };
}
