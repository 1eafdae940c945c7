"""Kept apart from the search, so that a stored review can be served without loading it."""

EDITION = 1
"""Goes up when verdicts change, as with new weights or limits. It hides every stored review and accuracy."""
