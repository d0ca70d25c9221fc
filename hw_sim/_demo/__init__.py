"""The demo and its screenshots, and what a rehearsal shares with it: bots, a simulated dealer and the windows."""
