"""Whole outputs that both the command and the page "Check my program" are held to."""

# Each with its question, and the outcomes that the file may have.
CASES = {
    "the board after one tile, then the answer": (
        "Step 1\n0 0 0 0\n0 1 -1 0\n"
        "0 1 1 0\n0 0 0 0\nFinal board:\n"
        "2 2 3 3\n2 1 -1 3\n4 1 1 5\n"
        "4 4 5 5\n",
        {"k": 2, "hole": (1, 2)},
        "pass",
    ),
    "the same, with no question given": (
        "0 0 0 0\n0 1 -1 0\n0 1 1 0\n0 0 0 0\n\n2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\n",
        {},
        "pass",
    ),
    "the answer, then a picture of the covered cells": (
        "2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\n\n# # # #\n# # X #\n# # # #\n# # # #\n",
        {"k": 2, "hole": (1, 2)},
        "pass look",
    ),
    "the answer, then a table of depths": (
        "2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\ndepths:\n2 2 2 2\n2 1 0 2\n2 1 1 2\n2 2 2 2\n",
        {"k": 2, "hole": (1, 2)},
        "pass look",
    ),
    "the answer, then its tiles' cells": (
        "2 2 3 3\n2 1 -1 3\n4 1 1 5\n"
        "4 4 5 5\n(1,1) (2,1) (2,2)\n(0,0) (0,1) (1,0)\n"
        "(0,2) (0,3) (1,3)\n(2,0) (3,0) (3,1)\n(2,3) (3,2) (3,3)\n",
        {"k": 2},
        "pass",
    ),
    "no spaces, and -1 for the hole": (
        "2233\n2113\n4155\n445-1\n",
        {"k": 2, "hole": (3, 3)},
        "pass",
    ),
    "a prompt runs into a 2x2 whose hole is 0": (
        "Enter k: 1 0\n1 1\n",
        {"k": 1, "hole": (0, 1)},
        "pass",
    ),
    "a 2x2 whose last cell is a blank hole": ("1 1\n1\n", {}, "pass look"),
    "labels name each tile's direction": (
        "NW NW NE NE\nNW SW X  NE\nSW SW SW SE\nSW SW SE SE\n",
        {"k": 2, "hole": (1, 2)},
        "pass",
    ),
    "labels are levels": ("1 1 x 1\n1 2 1 1\n1 2 2 1\n1 1 1 1\n", {"k": 2, "hole": (0, 2)}, "look"),
    "the last level was never filled": (
        "0 0 0 0\n0 1 -1 0\n0 1 1 0\n0 0 0 0\n",
        {"k": 2, "hole": (1, 2)},
        "wrong",
    ),
    "tile 2 was numbered but never written": (
        "0 0 3 3\n0 1 -1 3\n4 1 1 5\n4 4 5 5\n",
        {"k": 2, "hole": (1, 2)},
        "wrong",
    ),
    "one recursive call is missing": (
        " 3  3  0  0  7  7  0  0\n 3  2  2  0  7 -1  6  0\n 4  2  5  5  8  6  6  9\n"
        " 4  4  5  1  8  8  9  9\n11 11 12  1  1 16  0  0\n11 10 12 12 16 16 15  0\n"
        "13 10 10 14 17 15 15 18\n13 13 14 14 17 17 18 18\n",
        {"k": 3, "hole": (1, 5)},
        "wrong",
    ),
    "unfilled cells hold a sign": (
        "2 2 3 3\n2 1 -1 3\n4 1 1 _\n4 4 _ _\n",
        {"k": 2, "hole": (1, 2)},
        "wrong",
    ),
    "a spoilt 2x2, then a right 4x4": (
        "k=1\n1 0\n2 3\nk=2\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n",
        {},
        "wrong look",
    ),
    "tiles counted from 0": (
        "1 1 2 2\n1 0 -1 2\n3 0 0 4\n3 3 4 4\n",
        {"k": 2, "hole": (1, 2)},
        "pass",
    ),
}
