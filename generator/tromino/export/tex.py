"""How to say any text in LaTeX."""

import unicodedata

from tromino.draw.lettering import LOWERED, RAISED

_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
_SIGNS = (
    "times div pm leq geq neq approx equiv infty surd cdot in notin subset subseteq cup cap "
    "rightarrow leftarrow Rightarrow Leftrightarrow sum lfloor rfloor lceil rceil forall exists"
)
_MATHS = {
    **dict(
        zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", (f"\\{n}" for n in _GREEK.split()), strict=True)
    ),
    **dict(zip("×÷±≤≥≠≈≡∞√·∈∉⊂⊆∪∩→←⇒⇔∑⌊⌋⌈⌉∀∃", (f"\\{n}" for n in _SIGNS.split()), strict=True)),
    **{
        raised: f"{{}}^{{{plain}}}"
        for raised, plain in zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏ", "0123456789+-nk", strict=True)
    },
    **{lowered: f"{{}}_{digit}" for digit, lowered in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    "−": "-",
    "ο": "o",
    "Υ": r"\Upsilon",
    "ς": r"\varsigma",
    "ϑ": r"\vartheta",
    "ϕ": r"\phi",
    "ϵ": r"\epsilon",
    # TeX has no names for the capitals that look like Latin ones.
    **{
        greek: f"\\mathsf{{{latin}}}"
        for greek, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)
    },
}


def _accented(greek: str) -> str:
    letter, *accents = list(unicodedata.normalize("NFD", greek))
    maths = _MATHS[letter]
    for accent in accents:
        command = "acute" if accent == "\N{COMBINING ACUTE ACCENT}" else "ddot"
        maths = f"\\{command}{{{maths}}}"
    return maths


_MATHS |= {greek: _accented(greek) for greek in "ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ"}
ESCAPES = {
    **{special: f"\\{special}" for special in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    # In LaTeX's default encoding, only the typewriter font has a straight one.
    '"': r"\texttt{\char34}",
    # A bracket could open or close an optional argument.
    "[": "{[}",
    "]": "{]}",
    **{sign: f"\\ensuremath{{{maths}}}" for sign, maths in _MATHS.items()},
}
RISES = {0: "%s", RAISED: r"\textsuperscript{%s}", LOWERED: r"\textsubscript{%s}"}
"""How to set a run of a label, by its rise."""
NEEDS_CTEX = r"The figure holds Chinese: compile with XeLaTeX and \usepackage{ctex}."
_KNOWN = "µßÆæØøŒœŁł¡¿§¶©®°¼½¾£¥€…–—‘’“”"
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"


def beyond_pdflatex(text: str) -> str:
    """The characters that pdflatex can't set without some package, once each.

    >>> beyond_pdflatex("n ≥ 2, café, 棋盘")
    '棋盘'
    """

    def is_known(char: str) -> bool:
        base, *accents = list(unicodedata.normalize("NFD", char))
        is_latin = base.isascii() and len(accents) <= 1 and set(accents) <= set(_ACCENTS)
        return char in ESCAPES or char in _KNOWN or (is_latin and ord(char) < 0x180)

    return "".join(dict.fromkeys(char for char in text if not is_known(char)))
