"""Makes the computers' weights by self-play. It is not installed; docs/computers.md says how to run it."""
