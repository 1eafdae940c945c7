"""The architecture that the policy, the critic and the guesser share, and its forward pass.

The four suits share all weights. A suit starts as the sum of its feature rows and the table's. Each layer then mixes a
suit's own units with their total over the suits. Many units are zero at any moment, and their rows are skipped.
"""

from math import exp
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import MAX_CHOICES
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import lowest
from mendikot.bots.search.nn.features import MAX_FEATURES, TABLE
from mendikot.bots.search.nn.simd import (
    active,
    add,
    add_times,
    first_of,
    has_any,
    load,
    load_one,
    rest_of,
    store,
    where_positive,
)

Numbers = NDArray[np.float32]

TRAITS = 25
WIDTH = 80
"""A row fits AVX2's registers, and a matrix a 32 KB cache. At 96 a position takes twice as long."""
LAYERS = 3
OUTPUTS = 32
"""For each suit: a score for each trait, then the critic's scores for the outcomes, or the policy's guesses."""
FIRST_OUTCOME = TRAITS

# The weights are one array: each layer's two matrices, the output matrix, the biases, then a row for each feature.
MATRIX = WIDTH * WIDTH
OUTPUT_MATRIX = 2 * LAYERS * MATRIX
BIASES = OUTPUT_MATRIX + WIDTH * OUTPUTS
OUTPUT_BIAS = BIASES + LAYERS * WIDTH
FEATURE_ROWS = OUTPUT_BIAS + OUTPUTS
BIAS_ROW = 1
"""This feature, a lead that some seat is already winning, cannot happen and so serves as the first layer's bias."""

# A position's units are one array too: for each layer a row a suit, then their total.
LAYER_UNITS = 5 * WIDTH
TOTAL = 4 * WIDTH
UNITS = (LAYERS + 1) * LAYER_UNITS
CHUNK = 32
"""Positions that go through a layer together, while its matrix is in the fastest cache."""


class Batch(NamedTuple):
    """Buffers for evaluating positions. Each array has one entry for each position."""

    features: NDArray[Any]
    units: Numbers
    outputs: Numbers
    choices: NDArray[Any]
    """How many distinct actions there are."""
    actions: NDArray[Any]
    traits: NDArray[Any]
    chances: Numbers


def aligned(*shape: int) -> Numbers:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape))
    spare = np.zeros(size + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + size].reshape(shape)


def new_batch(size: int) -> Batch:
    """Room for `size` positions."""
    return Batch(
        np.zeros((size, TABLE + 1, MAX_FEATURES), np.uint16),
        aligned(size, UNITS),
        aligned(size, 4, OUTPUTS),
        np.zeros(size, np.int64),
        np.zeros((size, MAX_CHOICES), np.int64),
        np.zeros((size, MAX_CHOICES), np.int64),
        aligned(size, MAX_CHOICES),
    )


@inlined
def _add_product(total: Any, units: Numbers, at: int, weights: Numbers, matrix: int) -> Any:
    """`total` plus the row of units `at` times a square matrix."""
    todo = active(load(units, at, WIDTH))
    while has_any(todo):
        unit, todo = first_of(todo), rest_of(todo)
        total = add_times(total, load(weights, matrix + unit * WIDTH, WIDTH), load_one(units, at + unit))
    return total


@inlined
def _with_features(total: Any, weights: Numbers, features: NDArray[Any], index: int, where: int) -> Any:
    for place in range(1, features[index, where, 0] + 1):
        total = add(total, load(weights, FEATURE_ROWS + features[index, where, place] * WIDTH, WIDTH))
    return total


@inlined
def _add_up_suits(units: Numbers, at: int) -> None:
    """Fill in the total that follows the four suits' rows `at`."""
    pair = add(load(units, at, WIDTH), load(units, at + WIDTH, WIDTH))
    store(units, at + TOTAL, add(add(pair, load(units, at + 2 * WIDTH, WIDTH)), load(units, at + 3 * WIDTH, WIDTH)))


@inner
def _input_layer(weights: Numbers, features: NDArray[Any], units: Numbers, start: int, stop: int) -> None:
    for index in range(start, stop):
        at = index * UNITS
        bias = load(weights, FEATURE_ROWS + BIAS_ROW * WIDTH, WIDTH)
        store(units, at + TOTAL, _with_features(bias, weights, features, index, TABLE))
        for suit in range(4):
            row = _with_features(load(units, at + TOTAL, WIDTH), weights, features, index, suit)
            store(units, at + suit * WIDTH, where_positive(row, row))
        _add_up_suits(units, at)


@inner
def _hidden_layer(weights: Numbers, units: Numbers, layer: int, start: int, stop: int) -> None:
    for index in range(start, stop):
        at = index * UNITS + layer * LAYER_UNITS + TOTAL
        bias = load(weights, BIASES + layer * WIDTH, WIDTH)
        store(units, at + LAYER_UNITS, _add_product(bias, units, at, weights, (2 * layer + 1) * MATRIX))
    for index in range(start, stop):
        at = index * UNITS + layer * LAYER_UNITS
        for suit in range(4):
            shared = load(units, at + LAYER_UNITS + TOTAL, WIDTH)
            row = _add_product(shared, units, at + suit * WIDTH, weights, 2 * layer * MATRIX)
            store(units, at + LAYER_UNITS + suit * WIDTH, where_positive(row, row))
        _add_up_suits(units, at + LAYER_UNITS)


@inner
def _output_layer(weights: Numbers, units: Numbers, outputs: Numbers, start: int, stop: int) -> None:
    for index in range(start, stop):
        for suit in range(4):
            at = index * UNITS + LAYERS * LAYER_UNITS + suit * WIDTH
            total, todo = load(weights, OUTPUT_BIAS, OUTPUTS), active(load(units, at, WIDTH))
            while has_any(todo):
                unit, todo = first_of(todo), rest_of(todo)
                row = load(weights, OUTPUT_MATRIX + unit * OUTPUTS, OUTPUTS)
                total = add_times(total, row, load_one(units, at + unit))
            store(outputs, (4 * index + suit) * OUTPUTS, total)


@inner
def forward(weights: Numbers, batch: Batch, start: int, stop: int) -> None:
    """From the features of positions `start` up to `stop`, work out their units and outputs."""
    for first in range(start, stop, CHUNK):
        last = min(first + CHUNK, stop)
        _input_layer(weights, batch.features, batch.units, first, last)
        for layer in range(LAYERS):
            _hidden_layer(weights, batch.units, layer, first, last)
        _output_layer(weights, batch.units, batch.outputs, first, last)


@inlined
def score(outputs: Numbers, index: int, traits: int) -> float:
    """The sum of the outputs for one choice's traits."""
    suit, rest, total = traits >> TRAITS, traits & (1 << TRAITS) - 1, 0.0
    while rest:
        total += outputs[index, suit, lowest(rest)]
        rest &= rest - 1
    return total


@inlined
def softmax(scores: Numbers, index: int, size: int) -> None:
    top, total = scores[index, 0], 0.0
    for each in range(size):
        top = max(top, scores[index, each])
    for each in range(size):
        scores[index, each] = exp(scores[index, each] - top)
        total += scores[index, each]
    for each in range(size):
        scores[index, each] /= total
