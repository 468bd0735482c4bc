"""Compile with a real LaTeX."""

import shutil
import subprocess

from support.commands import need


def compile_latex(folder, document_class, preamble, body, options=""):
    head = f"\\documentclass[{options}]{{{document_class}}}\n{preamble}\n"
    source = f"{head}\\begin{{document}}\n{body}\n\\end{{document}}\n"
    return compile_document(folder, source)


def compile_document(folder, source, program="pdflatex"):
    need(shutil.which(program), f"no {program}; install TeX Live with TikZ, Beamer and ctex")
    (folder / "main.tex").write_text(source, "utf-8")
    command = [program, "-interaction=nonstopmode", "-halt-on-error", "main.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    return (folder / "main.pdf").read_bytes()
