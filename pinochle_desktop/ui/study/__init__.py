"""The teaching screens: coach, lessons, help, review, history, daily deals and statistics."""
