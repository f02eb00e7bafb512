"""How far a sweep over k should go."""

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...methods.lloyd.search import converge
from ...methods.lloyd.seeding import kmeans_plus_plus
from .valleys import find_valleys

USUAL_RANGE = 12
_TRIAL_KS = (12, 16, 21, 28, 37, 49, 65, 86, 114, 150)
# Sweep only to _STEADY_RANGE if the steepest fall of inertia is under _BEND times the flattest.
_BEND, _STEADY_RANGE = 2.6, 18
_LEAST_Z = 2.8  # of a valley, in standard deviations


def find_range(sample: Floats, most: int, random: np.random.Generator) -> Work[int]:
    """Return the last k to sweep to: somewhat past the largest trial k with separated clusters.

    Data that is clumped at every scale has valleys at every k. Its inertia falls as a steady power
    of k, while that of many true groups falls faster up to their number, and slower after it.
    """
    trial_ks = [k for k in _TRIAL_KS if k <= min(most, len(sample) // 4)]
    reach, seeds, inertias = USUAL_RANGE, [], []
    for center in kmeans_plus_plus(sample, trial_ks[-1], random) if trial_ks else ():
        seeds.append(center)
        yield Progress(Message("scouting"), len(seeds) / trial_ks[-1])
        if len(seeds) in trial_ks:
            state = yield from converge(sample, np.array(seeds), 1e-3)
            inertias.append(max(state.inertia, 1e-300))
            valleys = find_valleys(sample, state.centers, state.labels, 32)
            z_score = [valley.z_score * (valley.depth > 0.3) for valley in valleys]
            if z_score and np.quantile(z_score, 0.3) >= _LEAST_Z:
                reach = len(seeds) * 4 // 3 + 2
    slopes = -np.diff(np.log(inertias)) / np.diff(np.log(trial_ks))
    is_steady = len(slopes) > 3 and slopes.max() < _BEND * slopes.min()
    return min(reach, _STEADY_RANGE) if is_steady else reach
