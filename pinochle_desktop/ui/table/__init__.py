"""The table: it shows the cards and the panels, with the name plates and boards around them."""
