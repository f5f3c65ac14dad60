"""The make-up of a list: each class's share, and the shares that the list leaves plausible."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

MOST_SCORES = 8_000_000  # names times classes; a longer list is sampled
MOST_ROUNDS, SETTLED = 2_000, 1e-5
RAREST = 1e-12
PLAUSIBLE = 1.92  # a fall in log-likelihood; half the 95% point of chi-squared
SHARPNESS_LEEWAY = 1.2
SHARES = np.sin(np.linspace(0, np.pi / 2, 1001)) ** 2  # closest together near 0 and 1
EVIDENCE = np.linspace(-20, 20, 401)  # log-odds, in the steps that they are rounded to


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


def estimate(scores: np.ndarray, trust: Trust) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each class's share, and the two ends of its interval. `scores` has a row for each name."""
    if scores.shape[1] == 1:
        return np.ones(1), np.ones(1), np.ones(1)
    likelihoods = likelihoods_of(scores, trust)
    shares = likeliest_shares(likelihoods, trust.prior, trust.lean).astype(float)
    shares /= shares.sum()
    # Row c has the others' mix while class c moves. A little is added, so that there are others.
    others = (shares + 1e-6) * (1 - np.eye(len(shares)))
    others /= others.sum(axis=1, keepdims=True)
    ends = plausible_shares(_evidence_counts(likelihoods, others), trust.leeway)
    # What one class gains the others lose, so each end is a whole make-up, and bounds them all.
    reached = np.vstack([shares, *(np.diag(end) + (1 - end)[:, None] * others for end in ends)])
    return shares, reached.min(axis=0), reached.max(axis=0)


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


def plausible_shares(counts: np.ndarray, leeway: float) -> tuple[np.ndarray, np.ndarray]:
    """The lowest and highest share that a likelihood-ratio test accepts, under any distortion.

    `counts` says, for each class, how many names have each step of `EVIDENCE` for it.
    """
    fits = counts @ _log_likelihoods(leeway)
    is_plausible = (fits >= fits.max(axis=-1, keepdims=True) - PLAUSIBLE).any(axis=0)
    return np.where(is_plausible, SHARES, 1).min(1), np.where(is_plausible, SHARES, 0).max(1)


def sample_rows(batches: Iterable[np.ndarray]) -> np.ndarray:
    """All the rows, or a seeded random sample of at most `MOST_SCORES` numbers."""
    rng, chance, size = np.random.default_rng(0), 1.0, 0
    kept: list[np.ndarray] = []
    for rows in batches:
        kept.append(rows if chance == 1 else rows[rng.random(len(rows)) < chance])
        size += kept[-1].size
        while size > MOST_SCORES:
            kept, chance = [part[rng.random(len(part)) < 0.5] for part in kept], chance / 2
            size = sum(part.size for part in kept)
    return np.concatenate(kept)


def _evidence_counts(likelihoods: np.ndarray, others: np.ndarray) -> np.ndarray:
    """A name's evidence for a class is its log-odds against that class's mix of `others`."""
    against, counts = others.astype(likelihoods.dtype) @ likelihoods, []
    for own, rest in zip(likelihoods, against, strict=True):
        evidence = np.log(own / rest).clip(EVIDENCE[0], EVIDENCE[-1])
        steps = np.rint((evidence - EVIDENCE[0]) / (EVIDENCE[1] - EVIDENCE[0])).astype(int)
        counts.append(np.bincount(steps, minlength=len(EVIDENCE)))
    return np.array(counts, dtype=float)


@cache
def _log_likelihoods(leeway: float) -> np.ndarray:
    """Of one name: for each distortion, each step of evidence and each share."""
    odds = [
        np.exp(EVIDENCE * sharpness) * factor
        for sharpness in (1 / SHARPNESS_LEEWAY, SHARPNESS_LEEWAY)
        for factor in (1 / leeway, leeway)
    ]
    return np.log(1 - SHARES + SHARES * np.array(odds)[..., None])
