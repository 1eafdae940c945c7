"""Compile the search into its cache, and exit."""

import gc

from mendikot.bots.search.api import load_search
from mendikot.processes import exit_with_parent

if __name__ == "__main__":
    exit_with_parent()
    # numba makes millions of objects, and at its default rate the garbage collector would keep scanning them.
    gc.set_threshold(100_000)
    load_search("one-pack")
