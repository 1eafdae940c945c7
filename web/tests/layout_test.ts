import { equal, ok } from "node:assert/strict";
import { layOut, placeOf } from "../src/table/layout.ts";

Deno.test("played cards stay on the cloth and off each other, at any size", () => {
  for (let width = 320; width <= 1500; width += 59) {
    for (let height = 200; height <= 1100; height += 47) {
      for (const players of [4, 6, 8]) {
        for (const hasPile of [false, true]) {
          const { card, cards, pile, plate } = layOut(width, height, players, hasPile);
          const points = hasPile ? [...cards, pile] : cards, where = `${width}x${height}, ${players} players`;
          points.forEach((one, place) => {
            ok(one.x - card / 2 >= plate && one.x + card / 2 <= width - plate, where);
            ok(one.y - card * 0.7 >= 0 && one.y + card * 0.7 <= height, where);
            for (const other of points.slice(0, place)) {
              ok(Math.abs(one.x - other.x) >= card || Math.abs(one.y - other.y) >= card * 1.4, where);
            }
          });
        }
      }
    }
  }
});

Deno.test("you sit at the bottom, and the next seat is on the side that the direction says", () => {
  equal(placeOf(5, 5, 6, "clockwise"), 0);
  equal(placeOf(0, 5, 6, "anticlockwise"), 1);
  equal(placeOf(0, 5, 6, "clockwise"), 5);
});

Deno.test("on a phone held sideways, a pile does not shrink the cards", () => {
  for (const players of [4, 6]) equal(layOut(558, 220, players, true).card, layOut(558, 220, players, false).card);
});
