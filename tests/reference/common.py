"""The small table on which the learners are compared with scikit-learn and XGBoost.

Each script beside this one fits reference models on it and stores their numbers under data/, where the
tests read them. Run a script with a Python that has scikit-learn 1.9 and XGBoost 3.4 to renew its numbers.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

NUMBERS = 4
ONE_HOT_LEVELS = (3, 5)


@dataclass(frozen=True)
class Part:
    compact: NDArray[np.float64]  # a column for each block: the numbers, then the level codes
    raw: NDArray[np.float64]  # numbers and 0/1 levels, as trees see them
    scaled: NDArray[np.float64]  # standardised on the training rows, as the other learners see them
    y: NDArray[np.int64]


def store(name: str, arrays: dict[str, ArrayLike]) -> None:
    """Writes data/NAME.txt: a line for each array, its name (without spaces) and then its numbers."""
    lines = (" ".join([key, *(f"{x:.8g}" for x in np.ravel(values))]) for key, values in arrays.items())
    (Path(__file__).parent / "data" / f"{name}.txt").write_text("\n".join(lines) + "\n")


def table() -> tuple[Part, Part]:
    """240 training and 80 test rows, so no column has more than 255 distinct values."""
    rng = np.random.default_rng(7)
    rows, train = 320, slice(0, 240)
    numbers = np.column_stack(
        [rng.normal(size=rows).round(3), rng.normal(40, 9, rows).round(2), rng.integers(0, 12, rows),
         rng.gamma(2, 3, rows).round(2)]
    ).astype(np.float32).astype(np.float64)
    codes = np.column_stack([rng.integers(0, levels, rows) for levels in ONE_HOT_LEVELS])
    pull = (1.4 * numbers[:, 0] - 0.09 * (numbers[:, 1] - 40) + 1.2 * (codes[:, 0] == 1)
            + 1.5 * (numbers[:, 2] < 3) * (codes[:, 1] < 2) - 1.3)
    y = (pull + rng.logistic(size=rows) > 0).astype(np.int64)
    raw = np.hstack([numbers, *(np.eye(levels)[codes[:, i]] for i, levels in enumerate(ONE_HOT_LEVELS))])
    scaled = (raw - raw[train].mean(axis=0)) / raw[train].std(axis=0)
    compact = np.hstack([numbers, codes])
    first, second = (Part(compact[part], raw[part], scaled[part], y[part]) for part in (train, slice(240, rows)))
    return first, second


if __name__ == "__main__":
    training, testing = table()
    store("table", {"numbers": [NUMBERS], "levels": ONE_HOT_LEVELS,
                    "centre": training.raw.mean(axis=0), "scale": 1 / training.raw.std(axis=0),
                    "train_x": training.compact, "train_y": training.y,
                    "test_x": testing.compact, "test_y": testing.y})
