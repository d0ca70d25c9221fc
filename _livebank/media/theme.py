"""The colours that the terminal and the console share."""

NIGHT = "#0b0e14"  # the background
PANEL = "#151a24"
RULE = "#2a3242"  # lines and borders
INK = "#f4f1e8"  # text
FAINT = "#a3acbd"  # less important text
GOLD = "#efc75e"
