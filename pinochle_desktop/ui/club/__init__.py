"""The club: nights, seasons and trophies, comparing tables, and practice deals."""
