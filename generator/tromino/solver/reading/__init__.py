"""A board from a size, a file or a drawing in text."""
