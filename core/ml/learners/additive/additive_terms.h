#pragma once

// The terms of a generalized additive model, as random effects: each has Gaussian priors whose variances are
// estimated from the data by Schall's (1991) update, so that a term without signal shrinks to nothing.

#include "core/ml/learners/additive/shape_functions.h"

namespace attrition::ml {

// The quadratic approximation of the loss at the current scores, for each row.
struct WorkingRows {
    std::vector<float> scores;
    std::vector<float> residuals; // the negative gradient
    std::vector<float> weights;   // the curvature

    void addToScore(std::size_t row, float step) {
        scores[row] += step;
        residuals[row] -= weights[row] * step;
    }
};

class AdditiveTerm {
public:
    virtual ~AdditiveTerm() = default;

    // Takes one Newton step on this term and a constant, and estimates its variances again. `penaltyFactor`
    // divides them. Returns the weighted sum of the squared changes of the scores.
    virtual double update(WorkingRows& rows, double penaltyFactor) = 0;
    // Appends the shape of each feature of the block, and adds its constant to `intercept`.
    virtual void appendShapes(ShapeFunctions& shapes, double& intercept) const = 0;
};

// A number gets a line plus a random walk over quantile knots; a category gets an effect for each level.
// `features` must outlive the term.
std::unique_ptr<AdditiveTerm> makeAdditiveTerm(const FeatureMatrix& features, std::size_t block);

} // namespace attrition::ml
