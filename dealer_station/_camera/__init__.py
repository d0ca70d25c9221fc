"""A table's camera process, and its footage. The station imports none of this, and so runs without PyAV."""
