"""The club: its nights and seasons, the tables of regulars, and practice deals."""
