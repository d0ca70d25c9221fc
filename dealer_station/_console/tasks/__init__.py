"""What staff do at a console. Each task is a function of a `Desk`, and has a key in `menus.py` or on a panel."""
