import { deepEqual, equal, rejects } from "node:assert/strict";
import { Outbox } from "../src/net/outbox.ts";
import type { Update } from "../src/net/wire.ts";

const SWAP = { type: "swap", seat: 1, other: 2 } as const, ACT = { type: "act", step: 4, action: "AS" } as const;
const update = (fields: object) => ({ type: "update", step: 4, ...fields }) as Update;
const types = (outbox: Outbox) => outbox.takeDue().map(({ type }) => type);

/** Runs `body` at a table, on a clock that `wait` moves past every timer. */
function test(name: string, body: (outbox: Outbox, wait: () => void) => Promise<void> | void): void {
  Deno.test(name, async () => {
    const real = { now: Date.now, setTimeout }, timers: (() => void)[] = [], outbox = new Outbox();
    let now = 0;
    Date.now = () => now;
    Object.assign(globalThis, { setTimeout: (then: () => void) => timers.push(then) });
    outbox.onUpdate(update({ table: { you: 0, stage: "1.2", seats: [{}, { person: "7" }] } }));
    try {
      await body(outbox, () => {
        now += 60_000;
        for (const then of timers.splice(0)) then();
      });
    } finally {
      Date.now = real.now;
      globalThis.setTimeout = real.setTimeout;
    }
  });
}

test("a command that was lost goes again just as it was, whatever the table has come to", (outbox) => {
  outbox.add({ type: "wait", seat: 1 });
  const [first] = outbox.takeDue();
  outbox.onSocketLost();
  outbox.onUpdate(update({ table: { you: 0, stage: "2.1", seats: [{}, { person: "8" }] } }));
  deepEqual(outbox.takeDue(), [{ ...first, stage: "1.2", person: "7" }]);
});

test("commands wait for one another, but a card waits for none", async (outbox) => {
  const swapped = outbox.add(SWAP);
  outbox.add({ type: "start" });
  outbox.add(ACT);
  deepEqual(types(outbox), ["swap", "act"]);
  outbox.onAnswer(1);
  await swapped;
  deepEqual(types(outbox), ["start"]);
});

test("a second press while the first is on its way is the same command", (outbox) => {
  equal(outbox.add(SWAP), outbox.add(SWAP));
  deepEqual(types(outbox), ["swap"]);
});

test("a command that never went out is given up, and one that may have arrived is recalled", async (outbox, wait) => {
  const maybeStored = outbox.add(SWAP);
  outbox.takeDue();
  outbox.onSocketLost();
  const neverSent = outbox.add({ type: "end-match" });
  wait();
  await rejects(neverSent, { refusal: { code: "not-sent", error: "" } });
  deepEqual(types(outbox), ["recall"]);
  outbox.onAnswer(1);
  await maybeStored;
});

test("a card is answered by its own update, and not by the timer's card or a stand-in's", async (outbox) => {
  const played = outbox.add(ACT), event = { type: "play", seat: 0, card: "AS" };
  outbox.takeDue();
  for (const other of [{ timed_out: true }, { card: "2S" }]) {
    outbox.onUpdate(update({ step: 5, events: [{ ...event, ...other }] }));
  }
  equal(outbox.isAwaitingAnswer, true);
  outbox.onUpdate(update({ step: 5, events: [event] }));
  await played;
});
