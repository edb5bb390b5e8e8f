"""Colours, card pictures and small widgets that every screen shares."""
