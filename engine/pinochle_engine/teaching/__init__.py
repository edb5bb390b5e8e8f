"""Teaching: the course, puzzles, drills, the glossary, and the rules in words."""
