"""How German nouns are built: their compounds, their endings, and where they divide."""
