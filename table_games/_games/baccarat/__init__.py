"""Baccarat: its drawing rules, its wagers and its roads."""
