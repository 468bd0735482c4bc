"""The site: its pages, menu, links and search, and the MkDocs plugin that makes it."""
