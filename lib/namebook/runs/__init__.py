"""Train a slow model once, and keep what the book's tables need."""

from namebook.runs.experiment import Experiment
from namebook.runs.file import Run
from namebook.runs.store import MissingRunError, stored_run

__all__ = ["Experiment", "MissingRunError", "Run", "stored_run"]
