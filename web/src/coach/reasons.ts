/** The coach's reasons, in words. */

import { isKey, t } from "../messages/say.ts";

export function sayReason({ code, details }: { code: string; details: Record<string, string | number> }): string {
  const key = `reason.${code}`;
  return isKey(key) ? t(key, details) : "";
}
