"""The camera's twin: the real camera process, with drawn pictures of the simulated table in place of a lens."""
