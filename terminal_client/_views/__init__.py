"""What the touch screen shows and where, worked out with no Qt. The QML only draws it.

A *view* is a `NamedTuple` for one thing on the screen, and `screen.ScreenView` holds all the others. QML reads each
field by the same name. A field is a text, a number, a flag, a tuple of strings, another view, or a tuple of views.
A view in a tuple has a `key`, which stays the same for as long as it is the same thing, so that it can be animated.

Texts are phrases, and stay so until `_qt.view_models` renders them. Positions are on a screen of 1280 by 720, which is
then scaled.
"""
