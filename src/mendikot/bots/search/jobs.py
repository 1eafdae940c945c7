"""All that an engine can be asked to do, as compiled functions.

A job takes the networks, the buffers, and flat arrays of its own, to which it also writes its results. It allocates
nothing and remembers nothing. So the same Python can call it here or in WebAssembly.
"""

import threading
from array import array
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import COPIES, MAX_WORLDS, NONE, SEATS, UNDEALT, WORLD_SIZE
from mendikot.bots.search.jit import entry, inner
from mendikot.bots.search.kernel.bits import highest, remove_card
from mendikot.bots.search.kernel.clues import act_with_clues, clearest
from mendikot.bots.search.kernel.from_view import InfoSet, new_info_set, replay
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng
from mendikot.bots.search.kernel.sampler import Sampler, deal_to_come, new_sampler, sample_world, spread_tickets
from mendikot.bots.search.nn.guesser import encode_seats, set_odds
from mendikot.bots.search.nn.network import Batch, forward, new_batch
from mendikot.bots.search.nn.policy import action_chances, best_action, encode_decision
from mendikot.bots.search.nn.weights import Networks, shipped
from mendikot.bots.search.rollout import Rollouts, new_rollouts, roll_out
from mendikot.bots.search.solver import Stack, new_stack, solve_action
from mendikot.bots.search_cache import mark_complete
from mendikot.bots.search_weights import Weights

Ints = NDArray[np.int64]
Reals = NDArray[np.float64]
_local = threading.local()


class Memory(NamedTuple):
    """One thread's buffers, under a megabyte."""

    info: InfoSet
    batch: Batch
    sampler: Sampler
    worlds: Positions
    rollouts: Rollouts
    stack: Stack


def thread_memory() -> Memory:
    """This thread's buffers."""
    if not hasattr(_local, "memory"):
        size = MAX_WORLDS
        worlds, rollouts = new_positions(size), new_rollouts(size)
        _local.memory = Memory(new_info_set(), new_batch(size), new_sampler(), worlds, rollouts, new_stack())
    memory: Memory = _local.memory
    return memory


@entry
def policy_chances(networks: Networks, memory: Memory, view: Ints, actions: Ints, chances: Reals) -> int:
    """Write the distinct actions, and the policy's chance of each. Returns how many there are."""
    batch = memory.batch
    encode_decision(memory.info.positions[replay(view, memory.info)], batch, 0)
    forward(networks.policy, batch, 0, 1)
    action_chances(batch, 0)
    for choice in range(batch.choices[0]):
        actions[choice], chances[choice] = batch.actions[0, choice], batch.chances[0, choice]
    return int(batch.choices[0])


@inner
def _open_world(hands: Ints, sampler: Sampler, rng: Rng, world: Position) -> None:
    """Give `world` the hands and the face-down card of an encoded world. Cards still to come are dealt at random."""
    undealt, world.face_down = sampler.cards[UNDEALT], hands[-1]
    for layer in range(COPIES):
        undealt[layer] = world.unplayed[layer]
    if world.face_down != NONE:
        remove_card(undealt, world.face_down)
    for at in range(SEATS * COPIES):
        cards = world.hands[at // COPIES, at % COPIES] = hands[at]
        while cards:
            remove_card(undealt, highest(cards))
            cards ^= 1 << highest(cards)
    deal_to_come(undealt, rng, world)


@inner
def _sample_worlds(
    networks: Networks, memory: Memory, view: Ints, trust: Reals, hands: Ints, rng: Rng, worlds: int
) -> bool:
    """Fill `memory.worlds`, by the guesser's odds, or else with the real `hands`. False if none fits."""
    info, sampler = memory.info, memory.sampler
    moment = replay(view, info)
    now = info.positions[moment]
    if not len(hands):
        encode_seats(info.positions, info.actions, moment, memory.batch, 0)
        forward(networks.guesser, memory.batch, 0, now.seats - 1)
        set_odds(now, memory.batch.outputs, 0, (trust[0], trust[1]), sampler)
        spread_tickets(sampler, worlds, rng)
    for index in range(worlds):
        memory.worlds[index] = now
        if len(hands):
            _open_world(hands, sampler, rng, memory.worlds[index])
        elif not sample_world(now, info.held, sampler, rng, memory.worlds[index], index):
            return False
    return True


@entry
def search_round(
    networks: Networks,
    memory: Memory,
    view: Ints,
    trust: Reals,
    hands: Ints,
    rng: Rng,
    actions: Ints,
    stops: Ints,
    payoffs: Reals,
    values: Reals,
    squares: Reals,
) -> int:
    """Try `actions` in the same new worlds, a row of `values` each. Returns the work done, or 0 if no world fits.

    It adds to `squares`, for each pair of actions, the squares of the differences between their values.
    """
    rows = len(actions)
    work = worlds = len(values) // rows
    if not _sample_worlds(networks, memory, view, trust, hands, rng, worlds):
        return 0
    for row in range(rows):
        own = values[row * worlds : (row + 1) * worlds]
        if len(stops):
            work += roll_out(networks, memory.worlds, actions[row], stops, payoffs, memory.rollouts, memory.batch, own)
        else:
            work += solve_action(memory.worlds, actions[row], payoffs, memory.stack, own)
        for other in range(row):
            for index in range(worlds):
                gain = own[index] - values[other * worlds + index]
                squares[row * rows + other] += gain * gain
            squares[other * rows + row] = squares[row * rows + other]
    return work


@entry
def play_worlds(
    networks: Networks,
    memory: Memory,
    view: Ints,
    trust: Reals,
    rng: Rng,
    cards: Ints,
    moves: Ints,
    gathered: Ints,
    outcomes: Ints,
) -> int:
    """Have the policy play on in `MAX_WORLDS` worlds. Returns 0 if no world fits.

    The last three are by action, world and step, and `moves` arrives with each first step filled in. `cards` gets each
    world, encoded.
    """
    if not _sample_worlds(networks, memory, view, trust, cards[:0], rng, MAX_WORLDS):
        return 0
    deals, batched, team = memory.rollouts.deals, memory.rollouts.batched, memory.worlds[0].turn & 1
    for index in range(MAX_WORLDS):
        world, own = memory.worlds[index], cards[WORLD_SIZE * index : WORLD_SIZE * (index + 1)]
        for at in range(SEATS * COPIES):
            seat, layer = at // COPIES, at % COPIES
            own[at], own[SEATS * COPIES + at] = world.hands[seat, layer], world.to_come[seat, layer]
        own[-1] = world.face_down
    steps = len(moves) // len(outcomes)
    for first in range(0, len(outcomes), MAX_WORLDS):
        for index in range(MAX_WORLDS):
            deals[index], batched[index] = memory.worlds[index], index
        playing, step = len(deals), 0
        while playing:
            waiting = 0
            for place in range(playing):
                index = batched[place]
                p, at = deals[index], (first + index) * steps + step
                before = p.tricks[0], p.tricks[1]
                act_with_clues(p, moves[at])
                gathered[at] = 0 if p.tricks[0] > before[0] else 1 if p.tricks[1] > before[1] else NONE
                outcomes[first + index] = outcome_for(p, team)
                if outcomes[first + index] == NONE:
                    encode_decision(p, memory.batch, waiting)
                    batched[waiting] = index
                    waiting += 1
            forward(networks.policy, memory.batch, 0, waiting)
            playing, step = waiting, step + 1
            for place in range(playing):
                index = batched[place]
                moves[(first + index) * steps + step] = clearest(deals[index], best_action(memory.batch, place))
    return 1


JOBS: dict[str, Any] = {job.__name__: job for job in (policy_chances, search_round, play_worlds)}


class NativeEngine:
    """Runs the jobs in this process, on any thread."""

    def run(self, job: str, weights: Weights, *arrays: "array[Any]") -> int:
        return int(JOBS[job](shipped(weights), thread_memory(), *map(np.asarray, arrays)))

    def note_loaded(self) -> None:
        mark_complete()
