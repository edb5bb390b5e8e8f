"""Card faces, backs, the icon and the sounds."""
