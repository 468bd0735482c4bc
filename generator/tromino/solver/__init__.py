"""Other boards and other tiles: reading them, the engines, the proofs, and their pictures."""
