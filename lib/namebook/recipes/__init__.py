"""How each predictor's weights are made. Their settings were chosen without the test names.

A task's recipe has `training_rows()`, and `fit_weights`, which takes what that gives.
"""
