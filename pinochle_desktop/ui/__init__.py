"""Everything on the screen. It learns of the game only through frames and views."""
