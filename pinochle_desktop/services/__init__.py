"""Joins the engine to sittings and storage, for the screens. Nothing here imports Qt."""
