"""Names as people type them, turned into what a model reads: one reader for each kind of name."""
