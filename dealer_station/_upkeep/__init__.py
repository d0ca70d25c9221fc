"""Work on a whole data folder: making, checking and copying one."""
