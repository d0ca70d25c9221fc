"""The station: running tables, the journal and ledger, and the operator's console. Use it through `dealer-station`."""
