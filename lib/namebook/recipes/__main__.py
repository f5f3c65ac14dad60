"""`make weights`: train the predictors of the tasks named, or all, and overwrite their weights."""

import sys
from importlib import import_module

from namebook.predictors.tasks import TASKS, module_name, scored_path, weights_path
from namebook.predictors.weights_file import write_weights


def main(*tasks: str) -> None:
    modules = {task: module_name(task) for task in tasks or TASKS}
    for task, module in modules.items():
        recipe = import_module(f"namebook.recipes.{module}")
        write_weights(recipe.fit_weights(recipe.training_rows()), weights_path(task))
        if TASKS[task].has_twin:
            write_weights(recipe.fit_twin(recipe.twin_rows()), scored_path(task))
        print(f"Wrote the weights of {task}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
