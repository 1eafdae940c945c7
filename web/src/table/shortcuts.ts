/** Which single key a press is, on any keyboard layout. */

export const SHORTCUTS = {
  T: "trick",
  R: "trump",
  N: "tens",
  S: "score",
  C: "hand",
  L: "last",
  M: "memory",
  H: "hint",
  U: "take-back",
  "?": "keys",
} as const;

type Shortcut = typeof SHORTCUTS[keyof typeof SHORTCUTS];
type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** A Latin layout goes by the letter typed. Any other goes by the key's place, where its Latin letter is printed. */
export function shortcutFor({ key, code, shiftKey }: Press): Shortcut | undefined {
  const byPlace = code === "Slash" && shiftKey ? "?" : code.replace("Key", "");
  const name = /^[ -~]$/.test(key) ? key.toUpperCase() : byPlace;
  return SHORTCUTS[name as keyof typeof SHORTCUTS];
}
