"""Par sheets: what each wager is worth under a table's own rules and paytables, and how it is best played.

Each family has its own analysis; this is what they share. Other packages import from here, and not from the modules.
"""

from .analysis import analyse, best_action
from .sheet import ParSheet, Plays
from .shelf import find_sheet, save_sheet, sheet_file_name, sheet_for

__all__ = ["ParSheet", "Plays", "analyse", "best_action", "find_sheet", "save_sheet", "sheet_file_name", "sheet_for"]
