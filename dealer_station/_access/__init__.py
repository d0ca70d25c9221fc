"""Who may speak to the station: enrolled keys, and staff with their PINs."""
