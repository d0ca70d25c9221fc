"""What the demo and a rehearsal share: bots at each table, a simulated dealer, and windows for a person."""
