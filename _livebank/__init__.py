"""Ground that every package shares and no user imports: errors, cards, money, wording, settings and commands."""
