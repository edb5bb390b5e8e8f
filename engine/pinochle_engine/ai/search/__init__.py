"""Puts a view into the kernel's numbers, lists the candidates, and weighs them by simulation."""
