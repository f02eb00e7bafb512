"""Tables with obvious planted groups and one ordinary nuisance each, as CSV text."""

import csv
import io

import numpy as np

from tests.benchmarks.shapes import spaced_centers

SCALES = (
    ("Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"),
    ("Very dissatisfied", "Dissatisfied", "Neutral", "Satisfied", "Very satisfied"),
    ("Never", "Rarely", "Sometimes", "Often", "Always"),
    (
        "Not at all important",
        "Slightly important",
        "Moderately important",
        "Very important",
        "Extremely important",
    ),
    ("全くそう思わない", "そう思わない", "どちらともいえない", "そう思う", "とてもそう思う"),
    ("非常不同意", "不同意", "普通", "同意", "非常同意"),
    ("매우 불만족", "불만족", "보통", "만족", "매우 만족"),
)
YES_AND_NO = (
    ("No", "Yes"),
    ("N", "Y"),
    ("FALSE", "TRUE"),
    ("いいえ", "はい"),
    ("否", "是"),
    ("아니오", "예"),
)


def _groups(random, n):
    """A group for each row. The largest is up to twice the size of the smallest."""
    shares = random.uniform(1, 2, random.integers(3, 6))
    return random.choice(len(shares), n, p=shares / shares.sum())


def _blobs(random, groups):
    """Unit Gaussians at least 8 apart, which stay 7 apart when their columns are standardized."""
    k, d = groups.max() + 1, random.integers(2, 9)
    while True:
        centers = spaced_centers(random, k, d, random.uniform(8, 11))
        spread = np.sqrt(centers[groups].var(axis=0) + 1)
        gaps = (centers[:, None] - centers)[np.triu_indices(k, 1)] / spread
        noise = np.linalg.norm(gaps / spread, axis=1) / np.linalg.norm(gaps, axis=1)
        if (np.linalg.norm(gaps, axis=1) / noise).min() > 7 and spread.min() > 1.5:
            return centers[groups] + random.normal(size=(len(groups), d))


def _in_units(random, points):
    d = points.shape[1]
    return (points - points.min(axis=0) + random.uniform(3, 20, d)) * 10 ** random.uniform(-1, 3, d)


def _profiles(random, k, d, values, least):
    """For each group, a typical answer to each question. Any two differ in `least` of them."""
    while True:
        profiles = random.choice(values, (k, d))
        differing = (np.abs(profiles[:, None] - profiles) >= np.ptp(values) / 2).sum(axis=2)
        if differing[np.triu_indices(k, 1)].min() >= least and np.ptp(profiles, axis=0).all():
            return profiles


def _ratings(random, groups):
    d = random.integers(10, 16)
    means = _profiles(random, groups.max() + 1, d, [1.5, 3, 4.5], 0.6 * d)[groups]
    return np.clip(np.rint(random.normal(means, 0.55)), 1, 5).astype(int)


def typos(random):
    groups = _groups(random, 400)
    values = _in_units(random, _blobs(random, groups))
    for row in random.choice(400, 2, replace=False):
        values[row, random.integers(values.shape[1])] *= random.choice([10, 100, 1000])
        groups[row] = -1
    return values, groups


def wild_rows(random):
    groups = _groups(random, random.choice([300, 600, 2000, 6000]))
    points = _blobs(random, groups)
    rows = random.choice(len(groups), len(groups) // 100, replace=False)
    reach = random.choice([10, 30, 300]) * points.std(axis=0)
    values = _in_units(random, points)
    wild = random.uniform(-1, 1, points[rows].shape) * reach
    values[rows] += wild * values.std(axis=0) / points.std(axis=0)
    groups[rows] = -1
    return values, groups


def rare_flags(random):
    groups = _groups(random, random.choice([300, 600, 2000]))
    flags = random.random((len(groups), 3)) < 0.02
    return np.c_[_in_units(random, _blobs(random, groups)), flags], groups


def _amounts(random):
    groups = _groups(random, random.choice([300, 600, 2000]))
    points = _blobs(random, groups)
    return np.exp(points / points.std(axis=0) * random.uniform(0.8, 2)), groups


def log_normal(random):
    amounts, groups = _amounts(random)
    return amounts * 10 ** random.uniform(1, 4, amounts.shape[1]), groups


def amounts_with_zeros(random):
    """Whole amounts, of which the smallest round to 0."""
    amounts, groups = _amounts(random)
    return np.rint(amounts / np.quantile(amounts, 0.02, axis=0) * 4 - 4).clip(0), groups


def amounts_with_negatives(random):
    """Amounts less a fixed cost, which the smallest do not cover."""
    amounts, groups = _amounts(random)
    return 100 * (amounts - np.quantile(amounts, 0.1, axis=0)), groups


def yes_or_no(random):
    groups, d = _groups(random, random.choice([200, 400, 1000])), random.integers(12, 19)
    chances = _profiles(random, groups.max() + 1, d, [0.04, 0.96], d // 2)[groups]
    words = np.array(YES_AND_NO[random.integers(len(YES_AND_NO))])
    return words[(random.random(chances.shape) < chances).astype(int)], groups


def worded_scales(random):
    groups = _groups(random, random.choice([200, 400, 1000]))
    return np.array(SCALES[random.integers(len(SCALES))])[_ratings(random, groups) - 1], groups


def no_answer_codes(random):
    groups = _groups(random, random.choice([200, 400, 1000]))
    if random.random() < 0.7:
        values, codes = _ratings(random, groups), ([99], [98, 99], [9], [-1], [-9, -8, 999])
    else:
        points = _blobs(random, groups)
        values = _in_units(random, np.c_[points, points + random.normal(0, 0.5, points.shape)])
        codes = [-200], [-999], [-99, -1]
    chosen = random.choice(codes[random.integers(len(codes))], values.shape)
    return np.where(random.random(values.shape) < 0.03, chosen, values), groups


def small_far_group(random):
    groups = _groups(random, random.choice([300, 600, 2000]))
    points = _blobs(random, groups)
    rows = random.choice(len(groups), round(0.03 * len(groups)), replace=False)
    way = np.abs(random.normal(size=points.shape[1]))
    way *= random.choice([6, 12, 40]) / np.linalg.norm(way) * points.std(axis=0)
    points[rows] = points.mean(axis=0) + way + random.normal(size=points[rows].shape)
    groups[rows] = groups.max() + 1
    return _in_units(random, points), groups


NUISANCES = {
    "Two typos in 400 rows": typos,
    "1 % wild rows": wild_rows,
    "Three yes/no columns that are 2 % yes": rare_flags,
    "Log-normal amounts": log_normal,
    "Amounts with zeros": amounts_with_zeros,
    "Amounts with negative values": amounts_with_negatives,
    "Yes and no in words": yes_or_no,
    "Worded scales": worded_scales,
    "No-answer codes": no_answer_codes,
    "A far group of 3 %": small_far_group,
}


def as_csv(values):
    text = io.StringIO()
    cells = values if values.dtype.kind == "U" else np.char.mod("%.6g", values)
    csv.writer(text).writerows([[f"v{i + 1}" for i in range(values.shape[1])], *cells.tolist()])
    return text.getvalue()
