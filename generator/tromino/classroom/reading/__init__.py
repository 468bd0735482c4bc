"""The boards in what a program printed: `lines` to cells, cells to `squares`, and `answers`."""
