"""The source of every picture and sound in `pinochle_assets`. Run `python -m artwork` in assets/."""
