"""The container, theme and masters of a .pptx, for a lecture and for a figure alike."""
