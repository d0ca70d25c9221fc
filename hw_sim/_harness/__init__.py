"""A real station in a process of its own, with shoes and terminals to drive it."""
