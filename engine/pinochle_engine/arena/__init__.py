"""Measuring the computers: duplicate matches, and speed."""
