"""Choose a torch model's settings by Hyperband, which stops unpromising trials early."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import optuna
from optuna.storages.journal import JournalFileBackend, JournalStorage
from optuna.trial import TrialState
from sklearn.base import clone

from namebook.models.base import NameClassifier
from namebook.models.torch_loop import Rows, TorchClassifier
from namebook.text import Names, Spelling, as_list

FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)


class Hyperband(NameClassifier):
    """Tries random picks from `space`, for up to the `model`'s epochs each, and keeps the best.

    `history_` has a row for each trial, with its settings and each epoch's dev accuracy.
    """

    def __init__(
        self,
        model: TorchClassifier,
        space: Mapping[str, Sequence[Any]],
        trials: int = 20,
        seed: int = 0,
    ) -> None:
        self.model = model
        self.space = space
        self.trials = trials
        self.seed = seed

    def fit(
        self,
        names: Names,
        labels: Iterable[Any],
        dev: Rows | None = None,
        workspace: Path | None = None,
    ) -> Self:
        """Trials are logged in the folder `workspace`, which is for this one search.

        A search that was interrupted goes on from there, and several processes can share it.
        """
        if dev is None:
            raise ValueError("A search needs dev names and labels to judge its trials by.")
        rows, dev = (as_list(names), list(labels)), (as_list(dev[0]), list(dev[1]))
        super().fit(*rows)
        study, fitted = self._study(workspace), {}
        while len(study.get_trials(False, FINISHED)) < self.trials:
            trial = study.ask()
            # Seeded by number, so that a second worker or a restart draws new settings.
            study.sampler = optuna.samplers.RandomSampler(self.seed * 100_000 + trial.number)
            try:
                model = self._try(trial, rows, dev)
            except optuna.TrialPruned:
                study.tell(trial, state=TrialState.PRUNED)
            else:
                study.tell(trial, max(epoch["dev accuracy"] for epoch in model.history_))
                if study.best_trial.number == trial.number:
                    fitted = {trial.number: model}
        self.history_ = [
            {"settings": each.params, "dev accuracy": list(each.intermediate_values.values())}
            | {"best": each.number == study.best_trial.number}
            for each in study.get_trials(False, FINISHED)
        ]
        best = study.best_trial
        self.best_ = fitted.get(best.number) or self._with(best.params).fit(*rows, dev)
        return self

    def _study(self, workspace: Path | None) -> optuna.Study:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        storage = None
        if workspace:
            workspace.mkdir(parents=True, exist_ok=True)
            storage = JournalStorage(JournalFileBackend(str(workspace / "trials.log")))
        return optuna.create_study(
            storage=storage,
            study_name="search",
            pruner=optuna.pruners.HyperbandPruner(1, self.model.epochs, reduction_factor=3),
            direction="maximize",
            load_if_exists=True,
        )

    def _try(self, trial: optuna.Trial, rows: Rows, dev: Rows) -> TorchClassifier:
        def report(epoch: int, progress: dict[str, float]) -> None:
            trial.report(progress["dev accuracy"], epoch)
            if epoch < self.model.epochs and trial.should_prune():
                raise optuna.TrialPruned

        picks = {name: trial.suggest_categorical(name, self.space[name]) for name in self.space}
        return self._with(picks).fit(*rows, dev, report)

    def _with(self, settings: Mapping[str, Any]) -> TorchClassifier:
        return clone(self.model).set_params(**settings)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        """The trials do the learning."""

    def _scores(self, names: Spelling) -> np.ndarray:
        return self.best_._scores(names)
