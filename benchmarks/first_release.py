"""`mendikot bot` as the first release had it, from this repository's history. It takes the same arguments.

mendikot arena expert:20 "python benchmarks/first_release.py expert --think-ms 20 --seed 1"
"""

import runpy
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

COMMIT = "fdc94fb"


def main() -> None:
    """Unpack the release, and run it in place of the installed package."""
    command = ["git", "archive", "--format=zip", f"{COMMIT}:src"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], check=True, stdout=subprocess.PIPE).stdout
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        sys.path.insert(0, folder)
        sys.argv.insert(1, "bot")
        runpy.run_module("mendikot", run_name="__main__")


if __name__ == "__main__":
    main()
