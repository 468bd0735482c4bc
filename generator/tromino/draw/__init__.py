"""The description of a picture, and its Scene. Geometry and colour for every room to share."""
