"""Training, in small. `make train-test` runs these, since only it installs PyTorch."""

import runpy
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from mendikot.bots.heuristic import weights as mediums
from mendikot.bots.search.jit import entry
from mendikot.bots.search.nn.features import TABLE
from mendikot.bots.search.nn.network import FEATURE_ROWS, aligned, forward, new_batch, score
from mendikot.bots.search.nn.weights import FILES, ROWS, read_weights, shipped
from mendikot.rules import Rules
from training import medium, model
from training.__main__ import main
from training.learning_curve import TABLES, win_rate
from training.run import PLANS, Run

POSITIONS = 37


@entry
def compiled(weights, batch, inputs, options, scores):
    forward(weights, batch, 0, POSITIONS)
    for index in range(POSITIONS):
        model.add_input(inputs, index, batch.features[index])
        for choice in range(batch.choices[index]):
            options[index, choice] = model.option(index, batch.traits[index, choice])
            scores[index, choice] = score(batch.outputs, index, batch.traits[index, choice])


@pytest.mark.parametrize("name", FILES)
def test_compiled_inference_gives_what_the_pytorch_model_gives(name):
    rng, batch, inputs = np.random.default_rng(1), new_batch(POSITIONS), model.new_inputs(POSITIONS)
    for weights, rows in zip(shipped(name), ROWS, strict=True):
        batch.features[:] = rng.integers(rows, size=batch.features.shape)
        batch.features[:, :, 0] = rng.integers(12, size=(POSITIONS, TABLE + 1))
        batch.choices[:], batch.traits[:] = rng.integers(1, 6, POSITIONS), rng.integers(2**27, size=batch.traits.shape)
        options, scores = np.full((POSITIONS, 5), model.NO_OPTION), np.full((POSITIONS, 5), -np.inf)
        compiled(weights, batch, inputs, options, scores)
        (network := model.Network(rows)).copy_from(weights)
        outputs = network(inputs, POSITIONS).detach()
        assert batch.outputs == pytest.approx(outputs.numpy(), abs=1e-3)
        assert scores == pytest.approx(model.Options(options, "cpu").scores(outputs).numpy(), abs=1e-2)
        network.copy_to(copied := aligned(len(weights)))
        assert np.array_equal(copied, weights)


def test_the_sum_of_rows_has_a_true_gradient():
    rows, picks = torch.randn(6, 3, dtype=torch.double, requires_grad=True), np.array([4, 0, 4, 1, 1, 4], np.uint16)
    assert torch.autograd.gradcheck(model._SumOfRows.apply, (rows, picks, np.array([3, 0, 2, 1])))


def test_the_command_learns_and_after_a_stop_ends_with_the_same_weights_on_any_threads(tmp_path, monkeypatch, capsys):
    """One test, since each process would compile the training again."""
    runs = []

    def train(folder, *flags):
        main([*flags, "--folder", str(tmp_path / folder)])

    def step_and_interrupt_the_second(run, threads, step=Run.step):
        step(run, threads)
        if run.steps == 2 and not runs:
            runs.append(run)
            signal.raise_signal(signal.SIGINT)

    train("one", "one-pack", "--deals", "8000")
    assert "Against the shipped policy: hidden " in capsys.readouterr().out
    trained, untrained = read_weights(tmp_path / "one" / "weights.npz"), Run(PLANS["one-pack"]).networks
    assert win_rate(trained.policy, untrained.policy, TABLES["hidden"], 4000) > 0.58
    assert (tmp_path / "one" / "curve.png").read_bytes().startswith(b"\x89PNG")

    for name in FILES:
        # So short a run teaches the guesser nothing, but its loss must know a trained one.
        (run := Run(PLANS[name])).start_from(shipped(name))
        run.steps = run.plan.self_play_steps
        run.step(SimpleNamespace(map=map))
        assert run.figure > 0.02

    packs = "packs", "--start", str(tmp_path / "one" / "weights.npz"), "--deals", "500"
    train("whole", *packs)
    monkeypatch.setattr(Run, "step", step_and_interrupt_the_second)
    with pytest.raises(SystemExit, match="The same command goes on"):
        train("broken", *packs, "--threads", "1")
    with pytest.raises(SystemExit, match="another plan"):
        train("broken", *packs, "--seed", "4")
    train("broken", *packs, "--threads", "1")
    states = [torch.load(tmp_path / folder / "state.pt")["parts"][:3] for folder in ("whole", "broken")]
    for start, expected, found in zip(trained, *states, strict=True):
        assert all(expected[name].equal(found[name]) for name in expected)
        assert 0 < np.abs(expected["rows"].numpy().ravel() - start[FEATURE_ROWS:]).mean() < 0.1 * np.abs(start).mean()


def test_mediums_weights_are_fitted_into_one_column_of_its_source(tmp_path, monkeypatch):
    (source := tmp_path / "weights.py").write_text(Path(mediums.__file__).read_text())
    monkeypatch.setattr(mediums, "__file__", str(source))
    medium.main(["--columns", "1", "--decisions", "2000"])
    fitted, piled = runpy.run_path(source)["weights_for"], Rules.preset("dehla-pakad")
    assert fitted(Rules()) == mediums.weights_for(Rules())
    assert fitted(piled) != mediums.weights_for(piled)
    assert fitted(piled)["gather the pile"] > 0 > fitted(piled)["let them gather the pile"]


def test_weights_to_start_from_must_be_weights(tmp_path):
    (tmp_path / "notes.npz").write_text("Not weights")
    with pytest.raises(SystemExit, match="Cannot start from"):
        main(["one-pack", "--start", str(tmp_path / "notes.npz"), "--folder", str(tmp_path)])


def test_the_example_trains_a_network_that_plays_in_the_arena(tmp_path):
    example = [sys.executable, str(Path(__file__).parents[2] / "examples" / "train_a_network.py")]
    subprocess.run([*example, "train", "network.pt", "--seconds", "3"], cwd=tmp_path, check=True)
    arena = [sys.executable, "-m", "mendikot", "arena", " ".join([*example, "play", "network.pt"]), "random"]
    played = subprocess.run([*arena, "--deals", "10", "--jobs", "1"], cwd=tmp_path, capture_output=True, text=True)
    assert (played.returncode, played.stderr) == (0, "")
    assert "Deals       10 from" in played.stdout
