"""Classifiers over strings, one family a file. They know nothing of data sets or chapters."""
