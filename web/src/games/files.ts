/** Export, import and delete. */

import { loadProgress, mergeProgress, saveProgress } from "../learn/progress.ts";
import { LONG_PATIENCE_MS, postFile, RefusedError, request } from "../net/http.ts";
import type { GamesImported } from "../net/wire.ts";

const MOST_MEBIBYTES = 32;

export const lessonsText = (): string => JSON.stringify(loadProgress());

export function takeLessons(text: string): void {
  try {
    saveProgress(mergeProgress(loadProgress(), JSON.parse(text)));
  } catch {
    // The games are in, and unreadable lessons change nothing.
  }
}

export async function exportGames(): Promise<void> {
  const { text } = await request("/api/games/export", {}, LONG_PATIENCE_MS);
  const file = new Blob([text.trimEnd().slice(0, -1), `,\n"lessons": ${lessonsText()}}\n`], {
    type: "application/json",
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `mendikot-games-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const deleteGames = (): Promise<unknown> => request("/api/games/delete", { method: "POST" }, LONG_PATIENCE_MS);

export async function importGames(file: File): Promise<GamesImported> {
  // Said here too, to spare a phone the upload.
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new RefusedError({ code: "export-too-large", error: "", details: { most: MOST_MEBIBYTES } });
  }
  const imported = await postFile<GamesImported>("/api/games/import", file);
  takeLessons(imported.lessons);
  return imported;
}
