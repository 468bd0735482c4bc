"""Scenes of exercises and of faulty answers."""
