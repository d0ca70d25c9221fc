"""What the terminal and the console both show or play: card art, sounds and the voucher's page."""
