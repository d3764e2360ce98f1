"""The book: every game remembered, and all that can be asked of it. No I/O and no clock."""
