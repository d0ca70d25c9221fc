"""Table files and the data folder: making, checking and copying them."""
