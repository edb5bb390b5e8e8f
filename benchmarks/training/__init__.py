"""Self-play training of the computers. See docs/computers.md."""
