"""Stores what scikit-learn gives for logistic regression, the network, naive Bayes and the discriminant."""

import warnings

import numpy as np
from common import Part, store, table
from numpy.typing import ArrayLike, NDArray
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier
from sklearn.utils.class_weight import compute_sample_weight

Numbers = dict[str, ArrayLike]


def linear(train: Part, test: Part) -> Numbers:
    exact = {"tol": 1e-12, "max_iter": 1_000_000}
    models = {
        "lr_l2": LogisticRegression(C=0.5, solver="newton-cg", **exact),
        "lr_balanced": LogisticRegression(class_weight="balanced", solver="newton-cg", **exact),
        "lr_l1": LogisticRegression(C=0.1, l1_ratio=1, solver="saga", random_state=1, **exact),
        "lr_elasticnet": LogisticRegression(C=0.1, l1_ratio=0.3, solver="saga", random_state=1, **exact),
        "lr_none": LogisticRegression(C=np.inf, **exact),
        "lda_none": LinearDiscriminantAnalysis(),
        "lda_fixed": LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.3),
        "lda_auto": LinearDiscriminantAnalysis(solver="lsqr", shrinkage="auto"),
    }
    numbers: Numbers = {}
    for name, model in models.items():
        model.fit(train.scaled, train.y)
        numbers |= {f"{name}_weights": model.coef_, f"{name}_scores": model.decision_function(test.scaled)}
    for name, smoothing in {"nb_default": 1e-9, "nb_smooth": 0.5}.items():
        joint = GaussianNB(var_smoothing=smoothing).fit(train.scaled, train.y).predict_joint_log_proba(test.scaled)
        numbers[f"{name}_scores"] = joint[:, 1] - joint[:, 0]
    return numbers


def flat(network: MLPClassifier) -> NDArray[np.float64]:
    """In the order of the saved record."""
    return np.concatenate([np.ravel(part) for layer in zip(network.coefs_, network.intercepts_) for part in layer])


def trajectories(train: Part) -> Numbers:
    """The weights after some steps from a stored start. With one batch an epoch, nothing else is random."""
    cases = {
        "adam": {"max_iter": 30, "activation": "relu", "learning_rate_init": 0.01},
        "sgd": {"max_iter": 30, "activation": "tanh", "learning_rate_init": 0.05, "solver": "sgd"},
        "balanced": {"max_iter": 30, "activation": "logistic", "learning_rate_init": 0.01},
        "lbfgs": {"max_iter": 6, "activation": "tanh", "solver": "lbfgs"},
        "stopped": {"max_iter": 500, "activation": "tanh", "learning_rate_init": 0.01, "tol": 0.003},
    }
    numbers: Numbers = {}
    for name, settings in cases.items():
        network = MLPClassifier((5, 3), alpha=0.5, batch_size=240, random_state=1, **settings)
        # A step too small to change a weight shows the start that this seed gives.
        still = {"solver": "sgd", "max_iter": 1, "learning_rate_init": 1e-300}
        start = MLPClassifier(**network.get_params() | still).fit(train.scaled, train.y)
        weights = compute_sample_weight("balanced", train.y) if name == "balanced" else None
        network.fit(train.scaled, train.y, sample_weight=weights)
        numbers |= {f"mlp_{name}_start": flat(start), f"mlp_{name}_end": flat(network)}
    return numbers


def mean_aucs(train: Part, test: Part) -> Numbers:
    cases = {
        "default": {},
        "lbfgs": {"hidden_layer_sizes": (10, 10), "solver": "lbfgs", "alpha": 5},
        "sgd": {"hidden_layer_sizes": (20,), "solver": "sgd", "batch_size": 16, "activation": "tanh"},
        "early": {"early_stopping": True, "learning_rate_init": 0.02, "validation_fraction": 0.3},
    }

    def auc(settings: dict[str, object], seed: int) -> float:
        network = MLPClassifier(random_state=seed, **settings).fit(train.scaled, train.y)
        return roc_auc_score(test.y, network.predict_proba(test.scaled)[:, 1])

    return {f"mlp_{name}_auc": np.mean([auc(case, seed) for seed in range(8)]) for name, case in cases.items()}


if __name__ == "__main__":
    warnings.simplefilter("ignore", ConvergenceWarning)
    training, testing = table()
    store("linear_and_network", linear(training, testing) | trajectories(training) | mean_aucs(training, testing))
