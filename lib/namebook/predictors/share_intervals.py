"""Intervals for shares, from many whole make-ups that the list leaves plausible.

Each is the estimate made again, with the names resampled and the predictor's odds distorted. As
each adds up to one, any group of labels can be summed within it.
"""

import numpy as np

from namebook.predictors.shares import RAREST, Mix, Trust, likeliest_mix, likelihoods_of

DRAWS, ROUNDS, BINS = 240, 8, 300
SHARPNESSES = 4  # each costs a copy of the likelihoods, so the draws share a few
# The distortions. The first two are powers of the predictor's leeway.
SCATTER = 0.42  # of each label's odds, up or down
BLUNTEST = -0.55  # the least that the log-odds may be multiplied by
SHARPNESS_LEEWAY = 1.2  # any predictor's log-odds may be this much too large or too small
TILT = 0.3  # the power of its rarity by which a rare label's odds may be too low
MOST_NAMES = 2_500  # as `WORTH`, for the luck of the draw

Ends = tuple[np.ndarray, np.ndarray, np.ndarray]


def estimate(scores: np.ndarray, trust: Trust, members: np.ndarray | None = None) -> Ends:
    """Each class's share, and the two ends of its interval. `scores` has a row for each name.

    With `members`, which has a row that marks the classes of each group, they are the groups'.
    """
    members = np.eye(scores.shape[1]) if members is None else members
    if len(members) == 1:
        return np.ones(1), np.ones(1), np.ones(1)
    rng, likelihoods = np.random.default_rng(0), likelihoods_of(scores, trust)
    mix = likeliest_mix(likelihoods, trust)
    drawn = members @ _plausible_mixes(likelihoods, mix, trust, rng)
    # One more name, of whichever label is least welcome, as in Clopper and Pearson's interval.
    extra = rng.beta(1, trust.worth(len(scores), MOST_NAMES), DRAWS)
    low = np.quantile(drawn * (1 - extra), 0.025, axis=1)
    high = np.quantile(drawn * (1 - extra) + extra, 0.975, axis=1)
    low[low * len(scores) < 0.5] = 0  # less than half a name is none
    share = (members @ mix.shares).clip(max=1)
    return share, low.clip(0, share), high.clip(share, 1)


def _plausible_mixes(
    likelihoods: np.ndarray, mix: Mix, trust: Trust, rng: np.random.Generator
) -> np.ndarray:
    """A column for each draw."""
    size, prior, smoothed = likelihoods.shape[1], trust.prior, mix.smoothed(trust.prior)
    ratios = likelihoods / (smoothed.astype(np.float32) @ likelihoods)
    bins, in_bin = _binned(ratios, smoothed)
    worth = in_bin * trust.worth(size, MOST_NAMES) / size
    weights = rng.dirichlet(worth, DRAWS).T
    from_prior = rng.gamma(mix.strength * prior, size=(DRAWS, len(prior))).T / mix.names
    odds = _distortions(trust, rng)

    # Each draw starts somewhere else, and stays there in whatever the names can't decide.
    astray = rng.uniform(-0.25, 1, DRAWS).clip(min=0)
    elsewhere = 0.8 * rng.dirichlet(2 * prior, DRAWS) + 0.2 * prior
    drawn = (1 - astray) * mix.shares[:, None] + astray * elsewhere.T
    from_prior[:, astray == 0] = 0  # some keep to the names alone, or no label could be absent
    bluntest = min(1 / SHARPNESS_LEEWAY, trust.leeway**BLUNTEST)
    for at, sharpness in enumerate(np.geomspace(bluntest, SHARPNESS_LEEWAY, SHARPNESSES).tolist()):
        these = np.s_[:, at::SHARPNESSES]
        arrays = (each[these].astype(np.float32) for each in (drawn, weights, from_prior, odds))
        drawn[these] = _refitted((bins**sharpness).clip(min=RAREST), *arrays)

    missed = _unexplained(ratios, prior)[:, None] * rng.uniform(0, 1.2, DRAWS)
    return drawn * (1 - missed.sum(axis=0)).clip(min=0) + missed / missed.sum(axis=0).clip(min=1)


def _refitted(
    bins: np.ndarray, shares: np.ndarray, weights: np.ndarray, added: np.ndarray, odds: np.ndarray
) -> np.ndarray:
    """Expectation-maximisation, for all columns at once."""
    for _ in range(np.clip(200 // len(shares), ROUNDS, 30)):  # more where they are cheap
        expected = (shares + added + 1e-9) * odds
        shares = expected * (bins @ (weights / (bins.T @ expected)))
    return shares


def _distortions(trust: Trust, rng: np.random.Generator) -> np.ndarray:
    """A factor for each label's odds in each draw. Many labels share the leeway between them."""
    normal = rng.standard_normal((len(trust.prior), DRAWS // 2))
    normal = np.hstack([normal, -normal]) / np.sqrt((normal**2).mean(axis=1, keepdims=True))
    rarity = (trust.prior.max() / trust.prior).clip(max=100)[:, None]
    tilt = TILT * min(1, np.log(trust.leeway)) * rng.random(DRAWS)
    return trust.leeway ** (SCATTER * normal / np.sqrt(np.log2(len(normal)))) * rarity**tilt


def _binned(ratios: np.ndarray, mix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Names that say much the same, averaged, and how many each bin has. They fit the same mix."""
    size = ratios.shape[1]
    best = (ratios * np.sqrt(mix, dtype=np.float32)[:, None]).argmax(axis=0)
    order = np.lexsort((ratios[best, np.arange(size)], best))
    starts = np.flatnonzero(np.diff(best[order] + np.arange(size) * BINS // size, prepend=-1))
    in_bin = np.diff(starts, append=size)
    sums = np.add.reduceat(ratios.take(order, axis=1), starts, axis=1)
    return sums / in_bin.astype(np.float32), in_bin


def _unexplained(ratios: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """The mean probability of each label that many names come close to and none points to.

    A real mix has both kinds of name or neither. A list of doubtful names alone is no mix of the
    labels: its names were chosen some other way, and their probabilities may hold as they are.
    """
    ratios = ratios[:, :: 1 + ratios.shape[1] // 2_000]
    close = np.where(ratios <= 1, ratios, 0).sum(axis=1)
    pointing = ratios.clip(max=10).sum(axis=1) - close + 3  # a short list may lack a few by luck
    own = prior.astype(np.float32)
    stated = own * (ratios @ (1 / (own @ ratios))) / ratios.shape[1]
    return stated * (1 - 3 * pointing / close.clip(min=RAREST)).clip(min=0)
