"""What the touch screen shows and where, worked out with no Qt. The QML only draws it.

Positions are on the felt, which is `WIDTH` by `HEIGHT` within a screen of 1280 by 720 that is then scaled.
"""

from typing import Any

WIDTH, HEIGHT = 950, 500
BIG_SCREEN_WIDTH = 1256  # of a felt that has no panel beside it

Item = dict[str, Any]  # one thing on the screen; its "key" is the same for as long as it is the same thing
