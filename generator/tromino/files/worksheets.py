"""What `tromino worksheet` calls its files. A site knows their folder by these names."""

SHEETS, KEYS, HOLES = FILES = "sheets.pdf", "keys.pdf", "holes.csv"
RECORD = ".tromino-worksheets"
"""The digests of the files that we wrote, by which an annotated key is told from our own."""
