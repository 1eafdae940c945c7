/** Moving to another device: the link on the old one, and the question on the new. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SecretLink } from "../friends/Invite.tsx";
import { t } from "../messages/say.ts";
import { post } from "../net/http.ts";
import type { DeviceJoined, DeviceLink, DeviceOffer, Home } from "../net/wire.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { useAttempt, useLoaded } from "../ui/hooks.ts";
import { lessonsText, takeLessons } from "./files.ts";

const MOST_LESSON_LETTERS = 12_000;

export function OfferDevice({ home, onClose }: { home: Home; onClose(): void }): JSX.Element {
  const { value, problem } = useLoaded(() => {
    const lessons = lessonsText();
    return post<DeviceLink>("/api/games/link", lessons.length > MOST_LESSON_LETTERS ? {} : { lessons });
  }, []);
  return (
    <Dialog title={t("menu.device")} onClose={onClose}>
      <SecretLink
        home={home}
        path={value && `/games#join=${value.token}`}
        label={t("games.link")}
        note={value && t("games.link-note", { minutes: value.seconds / 60 })}
        problem={problem}
      />
    </Dialog>
  );
}

/** The token of a link that brought the browser here. It leaves the address bar at once, and so the history. */
export function useLinkInAddress(): [string | null, () => void] {
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => {
    const take = () => {
      const given = new URLSearchParams(location.hash.slice(1)).get("join");
      if (!given) return;
      history.replaceState(null, "", location.pathname);
      setToken(given);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return [token, () => setToken(null)];
}

export function JoinDevice(props: { token: string; onJoined(): void; onClose(): void }): JSX.Element {
  const { token, onJoined, onClose } = props, { attempt, problem } = useAttempt();
  const { value: offer, problem: refusal } = useLoaded(() => post<DeviceOffer>("/api/games/link/look", { token }), []);
  const join = async () => {
    takeLessons((await post<DeviceJoined>("/api/games/link/use", { token })).lessons);
    onJoined();
    onClose();
  };
  const canJoin = offer && !offer.is_joined;
  const choices = (
    <>
      <button type="button" class="button" data-first onClick={onClose}>{t("button.cancel")}</button>
      {canJoin && <button type="button" class="button primary" onClick={() => attempt(join)}>{t("games.join")}</button>}
    </>
  );
  return (
    <Dialog title={t("games.join-title")} onClose={onClose} footer={choices}>
      <p role="status">
        {offer && (canJoin ? t("games.join-offer", { deals: offer.deals }) : t("games.join-already"))}
      </p>
      {canJoin && <p>{t("games.join-warning")}</p>}
      <Problem text={problem ?? refusal} />
    </Dialog>
  );
}
