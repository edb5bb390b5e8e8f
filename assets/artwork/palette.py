"""The inks of the deck."""

PAPER = "#fffefa"
EDGE = "#a9a9a4"
INK = "#1c1a26"
WHITE = "#fffdf5"
GOLD = "#ebb73e"
PALE_GOLD = "#f8e09a"
OLD_GOLD = "#a9741c"
RED = "#c3202f"
WINE = "#85162c"
BLUE = "#23509f"
NAVY = "#1b2a58"
SKY = "#b4cbe8"
GREEN = "#1b7050"
PINE = "#12463a"
STEEL = "#dfe6ee"
SKIN = "#fde9d4"
SHADE = "#efc2a0"
BLUSH = "#f6bfab"

TWO_COLOURS = {"S": "#15151a", "H": "#c8102e", "D": "#c8102e", "C": "#15151a"}
FOUR_COLOURS = TWO_COLOURS | {"D": "#0f52c4", "C": "#0b7334"}
