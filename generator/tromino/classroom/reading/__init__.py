"""The boards in what a program printed."""
