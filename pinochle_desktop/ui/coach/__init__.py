"""Hints, warnings, the memory aid, help, lessons, and advice on a hand that is typed in."""
