/** Choosing or dropping a record file, and then one of its deals. */

import { signal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SuitBadge } from "../cards/Card.tsx";
import { t } from "../messages/say.ts";
import { postFile, RefusedError } from "../net/http.ts";
import type { RecordedDeal, RecordRead } from "../net/wire.ts";
import { Problem } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { go } from "../ui/route.ts";
import { resultWords } from "./looking.ts";
import { reviewUrl } from "./visit.ts";

/** The server's limit. A proxy may cut off a longer upload before the server can say why. */
const MOST_MEBIBYTES = 1;
const NOBODY = { seats: [], you: null };

/** It outlives the page, so that coming back from one deal offers the rest. */
const opened = signal<{ file: File; deals: RecordedDeal[] } | null>(null);

export function OpenRecord(): JSX.Element {
  const { attempt, problem } = useAttempt(), [isBusy, setBusy] = useState(false);
  const send = (file: File, deal?: number) =>
    attempt(async () => {
      if (!deal) opened.value = null;
      if (file.size > MOST_MEBIBYTES * 2 ** 20) {
        throw new RefusedError({ code: "record-too-large", error: "", details: { most: MOST_MEBIBYTES } });
      }
      setBusy(true);
      const path = `/api/reviews/record${deal ? `?deal=${deal}` : ""}`;
      const { deals, key } = await postFile<RecordRead>(path, file).finally(() => setBusy(false));
      opened.value = { file, deals };
      if (key) go(reviewUrl(key, 0));
    });
  useEffect(() => {
    // Anywhere on the page, or a near miss would show the file in place of the game.
    const drop = (event: DragEvent) => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) send(file);
    };
    addEventListener("dragover", drop);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", drop);
      removeEventListener("drop", drop);
    };
  }, []);
  const choose = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    if (input.files?.[0]) send(input.files[0]);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  };
  const record = opened.value;
  return (
    <Page title={t("review.file")}>
      <p>{t("review.file-note", { most: MOST_MEBIBYTES })}</p>
      <label class="record-drop">
        <input type="file" onChange={choose} />
        <FolderOpen />
        {t("review.choose")}
      </label>
      <Problem text={problem} />
      <p class="record-status" role="status">
        {isBusy
          ? t("review.reading")
          : record && t("review.deals", { name: record.file.name, deals: record.deals.length })}
      </p>
      {record && (
        <ol class="record-deals">
          {record.deals.map(({ trump, result }, place) => (
            <li key={place}>
              <button type="button" onClick={() => send(record.file, place + 1)}>
                <b>{t("review.deal", { deal: place + 1 })}</b>{" "}
                <span>{result ? resultWords(NOBODY, result) : t("review.unfinished")}</span>
                {trump && <SuitBadge suit={trump} />}
              </button>
            </li>
          ))}
        </ol>
      )}
    </Page>
  );
}
