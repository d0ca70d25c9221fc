"""Play under seeded faults, with real processes or in one, and an audit of what the station recorded."""
