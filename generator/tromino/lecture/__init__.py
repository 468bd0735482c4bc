"""A whole lecture: one source, in `outline.py`, and a writer each for PowerPoint and Beamer."""
