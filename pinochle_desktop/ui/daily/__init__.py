"""The daily deals: calendar, leaderboard and result codes."""
