/** Export, import, another device, and delete. */

import { Download, FolderOpen, MonitorSmartphone, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../messages/say.ts";
import type { Home } from "../net/wire.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { PageLink } from "../ui/PageLink.tsx";
import { JoinDevice, OfferDevice, useLinkInAddress } from "./Devices.tsx";
import { deleteGames, exportGames, importGames } from "./files.ts";

export function Keeping({ home, devices, onChange }: { home: Home; devices: number; onChange(): void }): JSX.Element {
  const [dialog, setDialog] = useState<"device" | "delete" | null>(null), close = () => setDialog(null);
  const [token, forgetToken] = useLinkInAddress();
  // A function, so that it is worded afresh when the language changes.
  const [news, setNews] = useState<{ told(): string } | null>(null), { attempt, problem } = useAttempt();
  const picker = useRef<HTMLInputElement>(null);
  const work = (doing: () => string, task: () => Promise<() => string>) =>
    attempt(async () => {
      setNews({ told: doing });
      try {
        setNews({ told: await task() });
      } catch (error) {
        setNews(null);
        throw error;
      }
    });
  const save = () => work(() => t("games.exporting"), () => exportGames().then(() => () => t("games.exported")));
  const load = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    work(() => t("games.importing"), async () => {
      // Emptied, or choosing the same file again would do nothing.
      const { deals } = await importGames(file).finally(() => input.value = "");
      onChange();
      return () => t("games.imported", { deals });
    });
  };
  const erase = () => {
    close();
    work(() => t("games.deleting"), async () => {
      await deleteGames();
      onChange();
      return () => t("games.deleted");
    });
  };
  const joined = () => {
    setNews({ told: () => t("games.joined") });
    onChange();
  };
  const button = (icon: JSX.Element, words: string, onClick: () => void) => (
    <button type="button" class="button" onClick={onClick}>{icon}{words}</button>
  );
  const choices = (
    <>
      <button type="button" class="button" data-first onClick={close}>{t("button.cancel")}</button>
      <button type="button" class="button danger" onClick={erase}>{t("games.delete-yes")}</button>
    </>
  );
  return (
    <section class="keeping">
      <h2>{t("games.keeping")}</h2>
      <p class="note">{t("games.keeping-note", { devices })}</p>
      <div class="keeping-buttons">
        {button(<Download />, t("games.export"), save)}
        {button(<Upload />, t("games.import"), () => picker.current!.click())}
        {button(<MonitorSmartphone />, t("menu.device"), () => setDialog("device"))}
        {button(<Trash2 />, t("games.delete"), () => setDialog("delete"))}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <p class="keeping-news" role="status">{news?.told()}</p>
      <Problem text={problem} />
      <PageLink class="link" to="/review">
        <FolderOpen />
        {t("games.record")}
      </PageLink>
      {dialog === "device" && <OfferDevice home={home} onClose={() => (close(), onChange())} />}
      {dialog === "delete" && (
        <Dialog title={t("games.delete")} onClose={close} footer={choices}>
          <p>{t("games.delete-goes", { devices })}</p>
          <p>{t("games.delete-stays")}</p>
          <p>{t("games.delete-export")}</p>
        </Dialog>
      )}
      {token && <JoinDevice key={token} token={token} onJoined={joined} onClose={forgetToken} />}
    </section>
  );
}
