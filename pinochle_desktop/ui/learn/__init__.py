"""The course, puzzles, drills, and the grading of hands while the table is idle."""
