"""Scenes of any board: its tiling, or why it has none."""
