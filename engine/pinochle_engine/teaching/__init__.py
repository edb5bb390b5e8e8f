"""Lessons, and the rules in force in words."""
