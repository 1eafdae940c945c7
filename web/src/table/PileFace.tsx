/** The top of a Dehla Pakad pile: its tricks, its tens, and who can gather it. */

import type { JSX } from "preact";
import { CardBack, TenChip } from "../cards/Card.tsx";
import { cardsIn } from "../cards/cards.ts";
import { about, type Company, sideOf } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { PileState } from "../net/wire.ts";

export const pileInWords = (company: Company, { gatherer, tricks }: PileState): string =>
  t("table.pile", { ...about(company, gatherer), tricks });

export function PileFace({ company, pile }: { company: Company; pile: PileState }): JSX.Element {
  const tens = cardsIn(pile.tens);
  return (
    <>
      <CardBack />
      <div class="pile-facts">
        <b>{pile.tricks}</b>
        <span class="tens" style={{ "--tens": tens.length || 1 }}>
          {tens.map((card) => <TenChip key={card} card={card} />)}
        </span>
        <span class={`tag ${sideOf(company, pile.gatherer)}`}>
          {t("table.gatherer", about(company, pile.gatherer))}
        </span>
      </div>
    </>
  );
}
