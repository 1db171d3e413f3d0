import numpy as np
import pytest

POINTS = np.random.default_rng(0).normal(size=(16, 2))


@pytest.fixture(scope="session")
def points():
    return POINTS


@pytest.fixture(scope="session")
def triplets():
    """Answers without noise: the anchor, the closer and the farther."""
    random = np.random.default_rng(1)
    rows = np.array([random.choice(len(POINTS), 3, replace=False) for _ in range(600)])
    anchor, left, right = POINTS[rows.T]
    left_wins = np.linalg.norm(anchor - left, axis=1) < np.linalg.norm(anchor - right, axis=1)
    return np.where(left_wins[:, None], rows, rows[:, [0, 2, 1]])
