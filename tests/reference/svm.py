"""Stores scikit-learn's decision values for the test rows. A key is its settings, joined by commas."""

from common import store, table
from numpy.typing import ArrayLike
from sklearn.svm import SVC

CASES: list[dict[str, str | float]] = [
    {"kernel": "linear", "C": 8},
    {"kernel": "linear", "C": 0.01},
    {"kernel": "linear", "class_weight": "balanced"},
    {"kernel": "rbf"},
    {"kernel": "rbf", "C": 8, "gamma": "auto"},
    {"kernel": "rbf", "C": 100, "gamma": 0.02},
    {"kernel": "rbf", "C": 0.5, "class_weight": "balanced"},
    {"kernel": "poly"},
    {"kernel": "poly", "degree": 2, "coef0": 1.5, "C": 3},
    {"kernel": "sigmoid", "gamma": 0.01, "coef0": -0.5},
]

if __name__ == "__main__":
    train, test = table()
    numbers: dict[str, ArrayLike] = {}
    for case in CASES:
        key = ",".join(f"{name}={value}" for name, value in case.items())
        numbers[key] = SVC(tol=1e-8, **case).fit(train.scaled, train.y).decision_function(test.scaled)
    store("svm", numbers)
