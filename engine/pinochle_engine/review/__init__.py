"""Grades and reasons for a player's decisions, from what that seat could see."""
