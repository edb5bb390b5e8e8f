"""One panel for each kind of decision, and for each moment that waits for the person."""
