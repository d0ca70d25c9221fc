"""Scripted rounds, played through a real station."""
