"""The game in plain table language, for the window and the command line alike."""
