/** Keeping the screen on in play. Plain HTTP and older browsers have no way to, and nothing is said of it. */

import { useEffect } from "preact/hooks";

export const canStayAwake = (): boolean => "wakeLock" in navigator;

export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !canStayAwake()) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then((held) => held?.release()).catch(() => {});
    // The browser takes the lock away whenever the page is hidden, and may refuse it to save the battery.
    const take = () => {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [isWanted]);
}
