"""The course, the puzzles and the drills."""
