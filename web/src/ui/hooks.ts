/** Small hooks that several screens share. */

import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  problem?: string;
}

interface Answer<T> {
  value?: T;
  error?: Error;
}

export const answerTo = <T>(asking: Promise<T>): Promise<Answer<T>> =>
  asking.then((value) => ({ value }), (error: Error) => ({ error }));

/** The latest answer, and the way to give the next. An old value stands through a failure. */
export function useAnswer<T>(): [Loaded<T>, (answer: Answer<T>) => void] {
  const [{ value, error }, set] = useState<Answer<T>>({});
  return [{ value, problem: error?.message }, (answer) => set((old) => ({ value: old.value, ...answer }))];
}

/** The answer to a request, asked again whenever `inputs` change. The old answer stands meanwhile. */
export function useLoaded<T>(ask: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, take] = useAnswer<T>();
  useEffect(() => {
    let isWanted = true;
    answerTo(ask()).then((answer) => isWanted && take(answer));
    return () => void (isWanted = false);
  }, inputs);
  return loaded;
}

/** Runs one request at a time, so that a double tap makes one table, and keeps its failure to show. */
export function useAttempt(): { attempt(work: () => Promise<unknown>): void; problem: string | null } {
  const [state] = useState({ isBusy: false }), [error, setError] = useState<Error | null>(null);
  const attempt = (work: () => Promise<unknown>) => {
    if (state.isBusy) return;
    state.isBusy = true;
    setError(null);
    work().catch(setError).finally(() => state.isBusy = false);
  };
  return { attempt, problem: error?.message ?? null };
}

/** Whole seconds until `moment` on the page's clock, counting down. */
export function useSecondsUntil(moment: number | undefined): number | undefined {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (moment === undefined) return;
    const timer = setInterval(() => redraw(Date.now()), 500);
    return () => clearInterval(timer);
  }, [moment]);
  return moment === undefined ? undefined : Math.max(0, Math.ceil((moment - Date.now()) / 1000));
}
