/** Asking for a name: all the signing up that there is. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages/say.ts";
import { post, tablePath } from "../net/http.ts";
import type { Home } from "../net/wire.ts";
import { personal, setPersonal } from "../settings/personal.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";

interface FormProps {
  action: string;
  longest: number;
  onName(name: string): Promise<unknown>;
}

export function NameForm(
  { action, longest, onName, children }: FormProps & { children?: ComponentChildren },
): JSX.Element {
  const [name, setName] = useState(personal.peek().name), { attempt, problem } = useAttempt();
  const submit = (event: Event) => {
    event.preventDefault();
    setPersonal({ name });
    attempt(() => onName(name));
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label class="field">
        <span>{t("friends.name")}</span>
        <input
          type="text"
          data-first
          required
          maxLength={longest}
          autocomplete="given-name"
          dir="auto"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {children}
      <button type="submit" class="button primary">{action}</button>
      <Problem text={problem} />
    </form>
  );
}

export function NameDialog(
  { title, onClose, children, ...form }: FormProps & { title: string; onClose(): void; children?: ComponentChildren },
): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <NameForm {...form} />
    </Dialog>
  );
}

export const takeSeat = (code: string, name: string, seat?: number): Promise<unknown> =>
  post(`${tablePath(code)}/seats`, { name, seat });

export function SitDown({ home, code, onClose }: { home: Home; code: string; onClose(): void }): JSX.Element {
  return (
    <NameDialog
      title={t("table.sit")}
      action={t("friends.sit")}
      longest={home.longest_name}
      onName={(name) => takeSeat(code, name).then(onClose)}
      onClose={onClose}
    />
  );
}
