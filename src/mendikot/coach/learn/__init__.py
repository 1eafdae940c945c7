"""The first deal, and the positions of the lessons and puzzles. Nothing here searches."""
