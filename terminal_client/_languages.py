"""The languages that a terminal offers: the code of each, and its own name for itself."""

LANGUAGES = {"en": "English", "es": "Español", "zh": "简体中文"}
