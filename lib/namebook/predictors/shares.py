"""The make-up of a list: each class's share, and the shares that the list leaves plausible."""

from typing import NamedTuple

import numpy as np

MOST_ROUNDS, SETTLED = 2_000, 1e-5
RAREST = 1e-12


class Trust(NamedTuple):
    """How a predictor's scores become evidence about a list.

    Their `prior` is taken out, and they are multiplied by `sharpness`. Where names can't decide,
    the estimate keeps to the prior, the more so the larger `lean` is and the rarer the class. An
    interval allows for the odds of a class being too high or too low, for every name alike, by the
    factor `leeway`.
    """

    prior: np.ndarray
    leeway: float = 1.0
    sharpness: float = 1.0
    lean: float = 0.0


def estimate(
    scores: np.ndarray, trust: Trust, members: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each class's share, and the two ends of its interval. `scores` has a row for each name.

    With `members`, which has a row that marks the classes of each group, they are the groups'.
    """
    members = np.eye(scores.shape[1]) if members is None else members
    likelihoods = likelihoods_of(scores, trust)
    shares = likeliest_shares(likelihoods, trust.prior, trust.lean).astype(float)
    drawn = members @ plausible_shares(likelihoods, shares, trust)
    share = members @ shares / shares.sum()
    low, high = np.quantile(drawn, [0.025, 0.975], axis=1)
    return share, low.clip(0, share), high.clip(share, 1)


def probabilities_in_list(scores: np.ndarray, trust: Trust) -> np.ndarray:
    """Each name's probabilities, with the list's own shares as the prior."""
    likelihoods = likelihoods_of(scores, trust)
    joint = likelihoods.T * likeliest_shares(likelihoods, trust.prior, trust.lean).clip(min=RAREST)
    return joint / joint.sum(axis=1, keepdims=True)


def likelihoods_of(scores: np.ndarray, trust: Trust) -> np.ndarray:
    """A row for each class, and a column for each name."""
    logs = np.array(scores.T, np.float32, order="C")  # NumPy reduces a few long rows fastest
    logs -= np.log(trust.prior, dtype=np.float32)[:, None]
    logs -= logs.max(axis=0)
    logs *= trust.sharpness
    return np.exp(logs.clip(min=np.log(RAREST), out=logs), out=logs)


def likeliest_shares(likelihoods: np.ndarray, prior: np.ndarray, lean: float = 0) -> np.ndarray:
    """By expectation-maximisation. `likelihoods` has a row for each class."""
    shares = prior = prior.astype(likelihoods.dtype)
    doubt = lean * (prior.max() / prior) ** 2  # a rare label was learned from few names
    pull = doubt / (1 + doubt)
    for _ in range(MOST_ROUNDS):
        before = shares.clip(min=RAREST)
        expected = before ** (1 - pull) * prior**pull
        shares = expected * (likelihoods @ (1 / (expected @ likelihoods))) / likelihoods.shape[1]
        if np.abs(shares - before).max() < SETTLED:
            break
    return shares


def plausible_shares(likelihoods: np.ndarray, shares: np.ndarray, trust: Trust) -> np.ndarray:
    rng = np.random.default_rng(0)
    likelihoods = likelihoods[:, :: 1 + likelihoods.shape[1] // 500]
    odds = trust.leeway ** rng.normal(0, 0.3, (len(shares), 100))
    weights = rng.exponential(size=(likelihoods.shape[1], 100))
    drawn = (shares[:, None] + 0.01 * trust.prior[:, None]) * np.ones(100)
    for _ in range(20):
        drawn = drawn * odds * (likelihoods @ (weights / (likelihoods.T @ (drawn * odds))))
    return drawn / drawn.sum(axis=0)
