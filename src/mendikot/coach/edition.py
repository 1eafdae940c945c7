"""Kept apart from the search, so that a stored review can be served without loading it."""

EDITION = 1
"""Goes up whenever stored reviews should be made again: with new weights, limits or reasons."""
