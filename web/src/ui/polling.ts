/** Asking again until the server has finished something. */

import { useEffect } from "preact/hooks";
import { answerTo, type Loaded, useAnswer } from "./hooks.ts";

const SLOWEST_MS = 20_000;

/** Like `useLoaded`, and it asks again while an answer `isPartial`: less often while nothing changes, and not unseen. */
export function usePolled<T>(
  ask: () => Promise<T>,
  isPartial: (value: T) => boolean,
  ms: number,
  inputs: unknown[],
): Loaded<T> {
  const [loaded, take] = useAnswer<T>();
  useEffect(() => {
    let isWanted = true, timer: ReturnType<typeof setTimeout>, last = "", wait = ms;
    const poll = async () => {
      if (document.hidden && last) return void (timer = setTimeout(poll, 1000));
      const answer = await answerTo(ask());
      if (!isWanted) return;
      take(answer);
      const told = JSON.stringify(answer);
      wait = told === last ? Math.min(1.5 * wait + 100, SLOWEST_MS) : ms;
      last = told;
      if (!answer.value || isPartial(answer.value)) timer = setTimeout(poll, answer.value ? wait : wait + 2000);
    };
    poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return loaded;
}
