# MkDocs requires this file. The settings are the plugin's.
