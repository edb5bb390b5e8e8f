"""Puts a view into the kernel's numbers, and weighs candidates against each other by simulation."""
