"""The make-up of a list, by expectation-maximisation (Saerens and others, 2002)."""

from typing import NamedTuple

import numpy as np

MOST_ROUNDS, SETTLED = 300, 2e-5
RAREST = 1e-12
# These two, and the constants of `share_intervals.py`, are compared in `tools/tune_shares.py`.
WORTH = 500  # names that an endless list is worth, to a predictor whose leeway is e
KEPT = 0.15  # of a small share, however sparse the list: a label with names of its own is found


class Trust(NamedTuple):
    """How a predictor's scores become evidence about a list.

    Their `prior` is taken out, and they are multiplied by `sharpness`. Where names can't decide,
    the estimate keeps to the prior, the more so the larger `lean` is and the rarer the class. The
    odds may be wrong, for every name alike, by about the factor `leeway`.
    """

    prior: np.ndarray
    leeway: float = 1.0
    sharpness: float = 1.0
    lean: float = 0.0

    def worth(self, names: int, most: float) -> float:
        """A fault in the odds never averages out, so a long list counts as a shorter one."""
        return 1 / (1 / names + np.log(self.leeway) / most)


class Mix(NamedTuple):
    """A list's `shares`, how many `names` it is worth, and the prior's `strength`, in names too."""

    shares: np.ndarray
    names: float
    strength: float

    def smoothed(self, prior: np.ndarray) -> np.ndarray:
        return (self.names * self.shares + self.strength * prior) / (self.names + self.strength)


def likelihoods_of(scores: np.ndarray, trust: Trust) -> np.ndarray:
    """A row for each class, and a column for each name."""
    logs = np.array(scores.T, np.float32, order="C")  # NumPy reduces a few long rows fastest
    logs -= np.log(trust.prior, dtype=np.float32)[:, None]
    logs -= logs.max(axis=0)
    logs *= trust.sharpness
    return np.exp(logs.clip(min=np.log(RAREST), out=logs), out=logs)


def likeliest_mix(likelihoods: np.ndarray, trust: Trust) -> Mix:
    """With a Dirichlet prior on the shares, by variational Bayes. The list sets its strength.

    A list that is mixed much as the predictor expects is drawn further that way. One that is not
    gets a weak prior, which expects few labels, and so keeps stray names from starting new ones.
    """
    (classes, size), prior = likelihoods.shape, trust.prior
    doubt = trust.lean * prior.max() / prior  # a rare label was learned from few names
    pull = doubt / (1 + doubt)
    mix, expected = Mix(prior, trust.worth(size, WORTH), 3 * classes), prior
    for done in range(MOST_ROUNDS):
        expected = expected.astype(np.float32).clip(min=RAREST)
        shares = expected * (likelihoods @ (1 / (expected @ likelihoods))).astype(float) / size
        moved, mix = np.abs(shares - mix.shares).max(), mix._replace(shares=shares / shares.sum())
        if done < 2:  # first let the list speak
            expected = shares
            continue
        if done > 5 and moved < SETTLED:
            break
        mix = mix._replace(strength=_likelier_strength(mix, prior))
        counts = mix.names * shares
        sparse = np.maximum(np.exp(_digamma(mix.strength * prior + counts)), KEPT * counts)
        expected = (sparse / (mix.names + mix.strength)) ** (1 - pull) * prior**pull
    return mix


def probabilities_in_list(scores: np.ndarray, trust: Trust) -> np.ndarray:
    """Each name's probabilities, with the list's own mix as the prior."""
    likelihoods = likelihoods_of(scores, trust)
    mix = likeliest_mix(likelihoods, trust).smoothed(trust.prior)
    joint = likelihoods.T * mix.astype(np.float32)
    return joint / joint.sum(axis=1, keepdims=True)


def _likelier_strength(mix: Mix, prior: np.ndarray) -> float:
    """A few steps towards the strength under which the list's counts are likeliest."""
    shares, names, strength = mix
    for _ in range(3):
        gains = _digamma(strength * prior + names * shares) - _digamma(strength * prior)
        strength *= prior @ gains / (_digamma(strength + names) - _digamma(strength))
        strength = min(max(strength, 1), 3 * len(prior))
    return float(strength)


def _digamma(x: np.ndarray | float) -> np.ndarray:
    """To two decimals, which spares users SciPy."""
    return np.log(x + 0.5 + 1 / (24 * x + 16.3)) - 1 / x
