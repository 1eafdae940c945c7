"""The package as a user gets it: installed outside the checkout, with Python and nothing else.

Each run checks a git URL with uv. `pytest tests/install --every-install` checks a wheel and pip too.
"""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import sync_playwright

from mendikot.rules import Deal, Rules
from tests.browser.player import Player, launch_chromium
from tests.serving import Server, clean_environment

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=sysconfig.get_path("scripts"))


def pytest_generate_tests(metafunc):
    ways = [("uv", "git"), ("pip", "git"), ("uv", "wheel"), ("pip", "wheel")]
    metafunc.parametrize(("installer", "source"), ways if metafunc.config.getoption("every_install") else ways[:1])


def tracked_copy(folder):
    """A git repository of the working tree, so that uncommitted work is tested and ignored files are not."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "-A"], [*identity, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return folder


@pytest.mark.timeout(900)
def test_an_installed_package_plays_a_deal(installer, source, tmp_path, monkeypatch):
    # Optimising is half of the compile, and the other tests run the optimised code.
    monkeypatch.setenv("NUMBA_OPT", "0")
    # Nothing of the developer's is on the PATH but git: no Node, and no Deno.
    tools = tmp_path / "tools"
    tools.mkdir()
    # Parts of git are shell scripts, which need the system's tools.
    (tools / "git").write_text(f'#!/bin/sh\nPATH=/usr/bin:/bin exec "{shutil.which("git")}" "$@"\n')
    (tools / "git").chmod(0o755)
    cache = tmp_path / "cache"
    environment = clean_environment(PATH=str(tools), VIRTUAL_ENV="", MENDIKOT_CACHE=str(cache))
    bare = {"cwd": tmp_path, "check": True, "env": environment}
    repository = tracked_copy(tmp_path / "repository")
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        subprocess.run([UV, "build", "-q", "--python", sys.executable, "-o", "dist", repository], **bare)
        (package,) = (tmp_path / "dist").glob("*.whl")

    venv.create(tmp_path / "env", with_pip=installer == "pip")
    python = tmp_path / "env" / "bin" / "python"
    command = [UV, "pip", "install", "--python", python] if installer == "uv" else [python, "-m", "pip", "install"]
    subprocess.run([*command, "-q", package], **bare)
    shutil.rmtree(repository)

    mendikot = python.with_name("mendikot")
    with Server(tmp_path, program=[mendikot], cache=cache) as server, sync_playwright() as playwright:
        player = Player(launch_chromium(playwright), server.url, (360, 740), reduced_motion="reduce")
        missing = []
        player.page.on("response", lambda response: response.ok or missing.append(response.url))
        player.open().press("Play the computer")
        player.play_deal()
        record = server.http.get(f"/api/tables/{player.code}/record").text
    assert (player.errors, missing) == ([], [])
    replayed = subprocess.run([mendikot, "replay", "--json", "-"], input=record, capture_output=True, text=True, **bare)
    assert replayed.stdout.count('"kind"') == 1

    # The server may have played that deal with medium. This needs both weights, and compiles with no C compiler.
    views = [Deal.shuffled(Rules(players=seats), seats - 1, Random(1)).view(0) for seats in (4, 6)]
    asked = {"input": "\n".join(json.dumps(view.to_json()) for view in views), "stdout": subprocess.PIPE, "text": True}
    answers = subprocess.run([mendikot, "bot", "expert"], **asked, **bare).stdout.splitlines()
    assert all(answer in view.legal for answer, view in zip(answers, views, strict=True))
