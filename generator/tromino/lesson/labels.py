"""What the labels on a student's board mean. The command and the browser both read these."""

BLANK = ""
"""The label of a cell in which nothing is printed."""
SURE_MARKS = ("-1", "X", "*", BLANK, "#", "##")
"""Marks for the hole that no echoed input has."""
HOLE_MARKS = (*SURE_MARKS, "x", "None", "null", "nan", "NaN", ".", "0")
"""The usual marks for the hole, surest first. Any label that occurs once will do."""
UNFILLED = ("-1", BLANK, "none", "null", "nan")
"""What stands for no tile, in lower case. 0 is not here: many programs count tiles from it."""
FILLERS = (*filter(None, UNFILLED), "0", "x", ".", "_", "?", "*", "#", "-")
"""What a board may be filled with before it has tiles, in lower case."""
