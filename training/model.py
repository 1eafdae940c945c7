"""The network of `nn/network.py` in PyTorch, and the buffers through which compiled play feeds it."""

from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.nn.features import MAX_FEATURES, TABLE, Features
from mendikot.bots.search.nn.network import BIAS_ROW, LAYERS, OUTPUTS, TRAITS, WIDTH, Batch, Numbers

NO_OPTION = -1
# Adam's epsilon, relative to the usual gradient. Without it a rare feature would get a full step from one example.
_EPSILON_SHARE = 0.15


class Inputs(NamedTuple):
    """Positions' lists of features, end to end."""

    rows: NDArray[np.uint16]
    ends: NDArray[np.int32]
    """0, and then where each list ends."""


def new_inputs(positions: int) -> Inputs:
    """Room for so many positions."""
    lists = positions * (TABLE + 1)
    return Inputs(np.zeros(lists * MAX_FEATURES, np.uint16), np.zeros(lists + 1, np.int32))


@inner
def add_input(inputs: Inputs, index: int, features: Features) -> None:
    """Write position `index`. Those before it must have been written."""
    at = inputs.ends[index * (TABLE + 1)]
    for where in range(TABLE + 1):
        for place in range(1, features[where, 0] + 1):
            inputs.rows[at] = features[where, place]
            at += 1
        if where == TABLE:
            inputs.rows[at] = BIAS_ROW
            at += 1
        inputs.ends[index * (TABLE + 1) + where + 1] = at


@inlined
def option(index: int, traits: int) -> int:
    """The outputs that `score` would add up for position `index`: their suit's row, and a bit for each."""
    return 4 * index + (traits >> TRAITS) << OUTPUTS | traits & (1 << TRAITS) - 1


@inner
def add_choices(options: NDArray[np.int64], index: int, batch: Batch, place: int) -> None:
    """Write the options of position `index`, which is at `place` in the batch."""
    for choice in range(options.shape[1]):
        is_real = choice < batch.choices[place]
        options[index, choice] = option(index, batch.traits[place, choice]) if is_real else NO_OPTION


class Options:
    """A row of `option`s for each choice to be made, filled out with `NO_OPTION`."""

    def __init__(self, options: NDArray[np.int64], device: torch.device) -> None:
        is_real = options != NO_OPTION
        real, is_real = options[is_real], is_real[:, : is_real.any(axis=0).sum()]
        bits = np.unpackbits(real.astype("<u4").view(np.uint8), bitorder="little").reshape(-1, OUTPUTS)
        self.is_real, self._suits = torch.tensor(is_real, device=device), torch.tensor(real >> OUTPUTS, device=device)
        self._bits = torch.tensor(bits, device=device).float()

    def scores(self, outputs: Tensor, missing: float = -inf) -> Tensor:
        """Each option's score, from a network's outputs."""
        scores = (outputs.flatten(0, 1).index_select(0, self._suits) * self._bits).sum(dim=1)
        return scores.new_full(self.is_real.shape, missing).masked_scatter(self.is_real, scores)


def _sums(rows: Tensor, picks: NDArray[Any], lengths: NDArray[Any]) -> Tensor:
    """The sum of the picked rows, for each run of so many picks."""
    indices, offsets = (torch.tensor(each, device=rows.device).int() for each in (picks, lengths.cumsum() - lengths))
    return nn.functional.embedding_bag(indices, rows, offsets, mode="sum")


class _SumOfRows(torch.autograd.Function):
    """`embedding_bag`. Its gradient is the same sum turned round, which takes a fifth of the time of PyTorch's own."""

    @staticmethod
    def forward(context: Any, rows: Tensor, picks: NDArray[np.uint16], lengths: NDArray[Any]) -> Tensor:
        lists = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
        context.turned = lists[picks.argsort(kind="stable")], np.bincount(picks, minlength=len(rows))
        return _sums(rows, picks, lengths)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        return _sums(slopes, *context.turned), None, None


class Network(nn.Module):
    """Random at first. Its parameters are in the order of the compiled network's one array."""

    def __init__(self, rows: int, precision: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.precision = precision
        """Of the hidden layers' arithmetic. The weights are kept in full."""
        # For each layer, a matrix for a suit's own units, which begins near the identity, and one for their total.
        self.squares = nn.ParameterList(
            torch.randn(WIDTH, WIDTH) * spread / sqrt(WIDTH) + torch.eye(WIDTH) * kept
            for spread, kept in [(0.8, 0.7), (0.2, 0.0)] * LAYERS
        )
        self.output = nn.Parameter(torch.zeros(WIDTH, OUTPUTS))
        self.biases = nn.Parameter(torch.zeros(LAYERS, WIDTH))
        self.output_bias = nn.Parameter(torch.zeros(OUTPUTS))
        self.rows = nn.Parameter(torch.randn(rows, WIDTH) * 0.03)
        self.weights = [*self.squares, self.output, self.biases, self.output_bias, self.rows]

    def forward(self, inputs: Inputs, size: int) -> Tensor:
        """The outputs of the first `size` positions, by position and suit."""
        ends = inputs.ends[: size * (TABLE + 1) + 1]
        sums = _SumOfRows.apply(self.rows, inputs.rows[: ends[-1]], np.diff(ends)).to(self.precision)
        suits, table = sums.view(size, TABLE + 1, WIDTH).split([TABLE, 1], dim=1)
        squares = [each.to(self.precision) for each in self.squares]
        units = (suits + table).relu_()
        for layer, bias in enumerate(self.biases.to(self.precision)):
            shared = torch.addmm(bias, units.sum(dim=1), squares[2 * layer + 1])
            units = (units @ squares[2 * layer]).add_(shared[:, None]).relu_()
        return units.float() @ self.output + self.output_bias

    def copy_to(self, compiled: Numbers) -> None:
        """Write the weights as compiled code reads them."""
        parts = torch.from_numpy(compiled).split([each.numel() for each in self.weights])
        for part, each in zip(parts, self.weights, strict=True):
            part.copy_(each.detach().flatten())

    def copy_from(self, compiled: Numbers) -> None:
        """The reverse of `copy_to`."""
        nn.utils.vector_to_parameters(torch.tensor(compiled, device=self.rows.device), self.weights)

    def optimizers(self) -> list[Any]:
        """Muon for the square matrices and Adam for the rest. A group learns at `pace` times the plan's rate."""
        squares = [{"params": self.squares, "pace": 1}]
        muon = torch.optim.Muon(
            squares, weight_decay=0.05, momentum=0.9, nesterov=False, ns_steps=4, adjust_lr_fn="match_rms_adamw"
        )
        rest = [{"params": self.weights[-4:-1], "pace": 2}, {"params": [self.rows], "pace": 4}]
        return [muon, torch.optim.AdamW(rest, betas=(0.9, 0.998), weight_decay=0.025, fused=True)]


def learn(rate: float, optimizers: list[Any]) -> None:
    """Step a network's `optimizers` along the gradients that its weights hold."""
    for optimizer in optimizers:
        for group in optimizer.param_groups:
            group["lr"] = rate * group["pace"]
            if "betas" in group:
                slopes = group["params"][0].grad
                group["eps"] = 1e-3 + _EPSILON_SHARE * slopes.norm().item() / sqrt(slopes.numel())
        optimizer.step()
