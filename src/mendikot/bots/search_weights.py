"""Which trained weights play at a table. It is outside `search/`, so a phone can ask without loading the search."""

from typing import Literal

from mendikot.rules import Rules

Weights = Literal["one-pack", "packs"]


def weights_for(rules: Rules) -> Weights:
    """Those for one pack, or for several."""
    return "packs" if rules.packs > 1 else "one-pack"
