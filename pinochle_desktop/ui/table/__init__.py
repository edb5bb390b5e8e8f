"""The felt, the cards on it, and the plates and boards around them."""
