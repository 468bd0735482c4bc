"""From a program's output to its answers, by a search.

    text ──▶ lines ──cuts──▶ tables ──▶ squares ──▶ answers

A valid tiling of 4x4 or more proves itself, because no bad reading makes one by chance. So the rest
of the output need not be understood. "Wrong" proves nothing, because it may be the reading that is
wrong, so it is said only of a square that is plainly a board.

The page "Check my program" has a copy of each step in `templates/scripts/self-check/reading/`,
and a test fails where the two disagree.
"""
