"""The rules, the referee and the computer players. Nothing here imports Qt."""
