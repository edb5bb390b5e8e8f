"""The twelve court figures, and the parts that they are drawn from."""
