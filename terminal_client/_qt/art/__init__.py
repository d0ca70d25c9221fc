"""The felt's artwork. Each function paints one picture, in the units of the stage, and QML caches it."""
