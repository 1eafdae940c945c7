"""Mining the lessons' positions and the puzzles from self-play. It is not part of the installed package."""
