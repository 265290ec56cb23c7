"""Stores scikit-learn's neighbours and votes for the test rows. A key is its settings, joined by commas.

Where rows tie for the last place, scikit-learn's choice among them is arbitrary, and -1 is stored.
"""

import numpy as np
from common import store, table
from numpy.typing import ArrayLike
from sklearn.neighbors import KNeighborsClassifier

CASES: list[dict[str, str | float]] = [
    {"n_neighbors": 5},
    {"n_neighbors": 50, "metric": "euclidean", "weights": "distance"},
    {"n_neighbors": 11, "metric": "manhattan"},
    {"n_neighbors": 11, "metric": "manhattan", "weights": "distance"},
    {"n_neighbors": 7, "p": 3, "weights": "distance"},
    {"n_neighbors": 7, "p": 1.5},
    {"n_neighbors": 3, "metric": "chebyshev", "weights": "distance"},
    {"n_neighbors": 9, "metric": "cosine", "weights": "distance"},
    {"n_neighbors": 240, "metric": "hamming", "weights": "distance"},
]

if __name__ == "__main__":
    train, test = table()
    votes: dict[str, ArrayLike] = {}
    for case in CASES:
        model = KNeighborsClassifier(algorithm="brute", **case).fit(train.scaled, train.y)
        distances = np.pad(model.kneighbors(test.scaled, len(train.y))[0], ((0, 0), (0, 1)), constant_values=np.inf)
        tied = distances[:, model.n_neighbors] - distances[:, model.n_neighbors - 1] < 1e-5
        key = ",".join(f"{name}={value}" for name, value in case.items())
        votes[key] = np.where(tied, -1, model.predict_proba(test.scaled)[:, 1])
    store("knn", votes)
    distances, rows = KNeighborsClassifier(5).fit(train.scaled, train.y).kneighbors(test.scaled)
    store("neighbours", {"rows": rows, "distances": distances})
