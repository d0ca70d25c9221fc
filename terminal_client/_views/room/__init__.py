"""The big screen: one table, as a whole room sees it. `room.RoomView` holds all its other views.

It is designed for an 86-inch 16:9 screen, read from ten metres. That is 1,071 mm high, so text that is 28 of the
stage's 720 has capitals of 30 mm. They fill 10 minutes of arc, which is what someone with 20/40 sight can read.
Nothing is set smaller but the labels of roads and of hot and cold numbers, and words that must shrink to fit.
"""
