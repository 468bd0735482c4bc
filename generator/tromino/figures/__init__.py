"""The published figures: which exist, the batch that writes them, and its check."""
