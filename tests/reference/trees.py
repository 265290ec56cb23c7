"""Reference numbers for the tree learners. Each array is named learner:setting,setting:what.

scikit-learn breaks ties between splits at random, so a case counts as deterministic only if twenty seeds agree.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from common import NUMBERS, ONE_HOT_LEVELS, store, table
from numpy.typing import ArrayLike, NDArray
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingClassifier, RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight
from xgboost import XGBClassifier

Settings = dict[str, Any]
TRAIN, TEST = table()
SEEDS = range(20)

DETERMINISTIC: dict[str, list[Settings]] = {
    "cart": [
        {"max_depth": 2},
        {"min_samples_leaf": 15},
        {"min_samples_leaf": 0.05, "criterion": "entropy"},
        {"min_samples_split": 60, "min_samples_leaf": 4},
        {"max_leaf_nodes": 6},
        {"min_impurity_decrease": 0.012},
        {"min_impurity_decrease": 0.035, "criterion": "entropy"},
        {"ccp_alpha": 0.012},
        {"min_samples_leaf": 15, "class_weight": "balanced"},
    ],
    "rf": [{"n_estimators": 3, "bootstrap": False, "max_features": None, "min_samples_leaf": 15}],
    "gbm": [
        {"max_depth": 1},
        {"n_estimators": 30, "min_samples_leaf": 15},
        {"n_estimators": 10, "learning_rate": 0.5, "max_depth": 4, "min_samples_split": 70, "min_samples_leaf": 8},
        {"n_estimators": 30, "max_depth": 1, "class_weight": "balanced"},
    ],
    "xgb": [
        {"n_estimators": 20},
        {"n_estimators": 40, "learning_rate": 0.1, "max_depth": 3, "reg_lambda": 5.0, "reg_alpha": 0.7},
        {"n_estimators": 20, "gamma": 1.5, "min_child_weight": 3.0, "reg_lambda": 0.0},
        {"n_estimators": 20, "max_depth": 2, "class_weight": "balanced"},
    ],
    "ada": [{}, {"n_estimators": 30, "learning_rate": 0.3}, {"n_estimators": 4, "max_depth": 2}],
}
RANDOM: dict[str, list[Settings]] = {
    "cart": [{"max_features": 3, "min_samples_leaf": 8}],
    "rf": [{}, {"max_features": 1, "min_samples_split": 20}, {"max_samples": 0.3, "criterion": "entropy"}],
    "gbm": [{"subsample": 0.6}, {"n_estimators": 500, "n_iter_no_change": 5, "validation_fraction": 0.2}],
    "xgb": [{"subsample": 0.6, "colsample_bytree": 0.5, "learning_rate": 0.1}],
}


def fitted(learner: str, settings: Settings, seed: int) -> Any:
    settings = {**settings, "random_state": seed}
    weights = None
    if learner in ("gbm", "xgb") and "class_weight" in settings:
        weights = compute_sample_weight(settings.pop("class_weight"), TRAIN.y)
    if learner == "ada":
        settings["estimator"] = DecisionTreeClassifier(max_depth=settings.pop("max_depth", 1))
    kinds = {"cart": DecisionTreeClassifier, "rf": RandomForestClassifier, "gbm": GradientBoostingClassifier,
             "xgb": XGBClassifier, "ada": AdaBoostClassifier}
    return kinds[learner](**settings).fit(TRAIN.raw, TRAIN.y, sample_weight=weights)


def scores(model: Any, x: NDArray[np.float64]) -> NDArray[np.float64]:
    if isinstance(model, XGBClassifier):
        return model.predict(x, output_margin=True)
    return model.decision_function(x) if hasattr(model, "decision_function") else model.predict_proba(x)[:, 1]


def splits(model: DecisionTreeClassifier) -> list[list[float]]:
    """Rows, block and threshold or level of each split, level by level, with the "yes" child first."""
    tree, queue, found = model.tree_, [0], []
    levels = [(NUMBERS + block, level) for block, count in enumerate(ONE_HOT_LEVELS) for level in range(count)]
    for node in queue:
        feature, children = tree.feature[node], [tree.children_left[node], tree.children_right[node]]
        if feature >= 0:
            is_number = feature < NUMBERS
            question = (feature, tree.threshold[node]) if is_number else levels[feature - NUMBERS]
            found.append([tree.n_node_samples[node], *question])
            queue += children if is_number else children[::-1]
    return found


def agreed(models: list[Any], measure: Callable[[Any], ArrayLike]) -> ArrayLike | None:
    first, *others = (np.ravel(measure(model)) for model in models)
    return first if all(len(other) == len(first) and np.allclose(other, first) for other in others) else None


def name(learner: str, settings: Settings) -> str:
    return f"{learner}:" + ",".join(f"{key}={value}" for key, value in settings.items())


def main() -> None:
    arrays: dict[str, ArrayLike | None] = {}
    for learner, cases in DETERMINISTIC.items():
        for settings in cases:
            case, models = name(learner, settings), [fitted(learner, settings, seed) for seed in SEEDS]
            arrays[f"{case}:train"] = agreed(models, lambda model: scores(model, TRAIN.raw))
            assert arrays[f"{case}:train"] is not None, f"{case} depends on the seed"
            if learner != "xgb":  # XGBoost puts a threshold at a value, not between two
                arrays[f"{case}:test"] = agreed(models, lambda model: scores(model, TEST.raw))
            if learner == "cart":
                arrays[f"{case}:splits"] = agreed(models, splits)
    for learner, cases in RANDOM.items():
        for settings in cases:
            models = [fitted(learner, settings, seed) for seed in SEEDS]
            aucs = [roc_auc_score(TEST.y, scores(model, TEST.raw)) for model in models]
            arrays[f"{name(learner, settings)}:auc"] = [np.mean(aucs), np.std(aucs)]
            if "n_iter_no_change" in settings:
                trees = [model.n_estimators_ for model in models]
                arrays[f"{name(learner, settings)}:trees"] = [np.mean(trees), np.std(trees)]
    accuracies = [fitted("rf", {"oob_score": True}, seed).oob_score_ for seed in SEEDS]
    arrays["rf:oob_score=True:oob"] = [np.mean(accuracies), np.std(accuracies)]
    store("trees", {key: values for key, values in arrays.items() if values is not None})


if __name__ == "__main__":
    main()
