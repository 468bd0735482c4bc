"""From a program's output to its answers. Readers only propose; `classroom.outcomes` decides.

text ──▶ lines ──layouts──▶ squares ──surroundings──▶ answers
"""
