"""What a station starts from: its table files, its data folder and its par sheets."""
