/** The link to a review, and its record. */

import { Check, Copy, Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isHomeOnly, isReachable, Reach, siteFor } from "../friends/Reach.tsx";
import { t } from "../messages/say.ts";
import type { Home } from "../net/wire.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { reviewPath } from "./requests.ts";
import { reviewUrl } from "./visit.ts";

export function Share(props: { home: Home; dealKey: string; seat: number; at: number; onClose(): void }): JSX.Element {
  const { home, dealKey, seat, at, onClose } = props, box = useRef<HTMLInputElement>(null);
  const [isToMoment, setToMoment] = useState(true), [copied, setCopied] = useState("");
  const link = siteFor(home) + reviewUrl(dealKey, seat, isToMoment ? at : 0);
  const copy = async () => {
    box.current!.select();
    // Plain HTTP has no clipboard interface, but the old way still works there.
    const isDone = await navigator.clipboard?.writeText(link).then(() => true, () => false) ||
      document.execCommand("copy");
    setCopied(isDone ? link : "");
  };
  return (
    <Dialog title={t("review.share")} onClose={onClose}>
      <p>{t("review.share-note")}</p>
      <div class="link-box">
        <input ref={box} type="text" readOnly aria-label={t("review.link")} value={link} />
        <button type="button" class="button small" data-first onClick={copy}>
          {copied === link ? <Check /> : <Copy />}
          {t(copied === link ? "button.copied" : "button.copy")}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button small"
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          >
            <Share2 />
            {t("button.share")}
          </button>
        )}
      </div>
      {at > 0 && <Switch label={t("review.to-moment")} isOn={isToMoment} onChange={setToMoment} />}
      <a class="link" href={`${reviewPath(dealKey)}/record`} download={`mendikot-${dealKey.slice(0, 6)}.json`}>
        <Download />
        {t("menu.download")}
      </a>
      {isReachable(home) ? isHomeOnly(home) && <p class="note">{t("reach.network")}</p> : <Reach />}
    </Dialog>
  );
}
