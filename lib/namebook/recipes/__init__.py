"""How each shipped predictor is made: its pooled data, its model and its weights file."""
