"""The station's durable state, the one function that changes it, and its journal."""
