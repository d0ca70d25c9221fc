"""Accounts, the ledger, and money that moves outside a round."""
