"""Files on disk: reading text, replacing files safely, and those that ship with the package."""
