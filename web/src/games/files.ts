/** Export, import and delete. Years of games take longer than other requests are given. */

import { loadProgress, mergeProgress, saveProgress } from "../learn/progress.ts";
import { RefusedError } from "../net/http.ts";
import type { GamesImported } from "../net/wire.ts";

const MOST_MEBIBYTES = 32;

/** The answer as it was written, and as it reads. */
async function ask(path: string, options?: RequestInit): Promise<[string, unknown]> {
  let refusal = { code: "offline", error: "" };
  try {
    const response = await fetch(path, options), text = await response.text(), body = JSON.parse(text);
    if (response.ok) return [text, body];
    if (body.code) refusal = body;
  } catch {
    // No answer, half an answer, or a proxy's own page in its place.
  }
  throw new RefusedError(refusal);
}

export const lessonsText = (): string => JSON.stringify(loadProgress());

export function takeLessons(text: string): void {
  try {
    saveProgress(mergeProgress(loadProgress(), JSON.parse(text)));
  } catch {
    // The games are in, and unreadable lessons change nothing.
  }
}

export async function exportGames(): Promise<void> {
  const [text] = await ask("/api/games/export");
  const file = new Blob([text.trimEnd().slice(0, -1), `,\n"lessons": ${lessonsText()}}\n`], {
    type: "application/json",
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `mendikot-games-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const deleteGames = (): Promise<unknown> => ask("/api/games/delete", { method: "POST" });

export async function importGames(file: File): Promise<GamesImported> {
  // Said here too, to spare a phone the upload.
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new RefusedError({ code: "export-too-large", error: "", details: { most: MOST_MEBIBYTES } });
  }
  const imported = (await ask("/api/games/import", { method: "POST", body: file }))[1] as GamesImported;
  takeLessons(imported.lessons);
  return imported;
}
