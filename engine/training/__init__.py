"""Makes the computers' weights by self-play. It is not installed. See docs/dev/computers.md."""
