"""What users install: one engine, and a predictor for each task. It needs no `book` extra."""
