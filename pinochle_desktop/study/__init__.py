"""Joins the analysis to sittings and storage, for the teaching screens. Nothing here imports Qt."""
