"""What follows from a seat's view, worked out once for the computers, the coach and the lessons."""
