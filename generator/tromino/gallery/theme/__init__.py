"""The installed MkDocs theme `tromino`.

MkDocs finds a theme by importing a package. The templates are not in one, so the plugin puts
`templates/theme/` in this folder's place.
"""
