#include "core/evaluation/model_evaluation.h"

namespace attrition::evaluation {

std::span<const MetricInfo> getMetrics() {
    using enum MetricInfo::Unit;
    static const std::vector<MetricInfo> metrics{
        {Metric::Accuracy, "accuracy", Message("Metric", "Accuracy"),
         Message("Metric", "The share of the people in the test who were rightly called leavers or stayers. "
                           "Compare it with guessing that everyone stays."),
         Fraction, true, true},
        {Metric::CvAccuracy, "cv_accuracy", Message("Metric", "Cross-validation score"),
         Message("Metric", "Accuracy within the training part, each time on people whom the model had not "
                           "seen, averaged over the folds."),
         Fraction, true, true},
        {Metric::Precision, "precision", Message("Metric", "Precision"),
         Message("Metric", "Of the people whom the model flags, the share who left."), Fraction, true, true},
        {Metric::Recall, "recall", Message("Metric", "Recall"),
         Message("Metric", "Of the people who left, the share whom the model flags."), Fraction, true, true},
        {Metric::F1, "f1", Message("Metric", "F1"),
         Message("Metric", "Precision and recall in one number. It is high only when both are."), Score, true,
         true},
        {Metric::Auc, "auc", Message("Metric", "AUC"),
         Message("Metric", "The area under the ROC curve: how often someone who left gets a higher risk than "
                           "someone who stayed. A coin toss gets 0.5, and 1 is perfect."),
         Score, true, true},
        {Metric::CvAuc, "cv_auc", Message("Metric", "Cross-validation AUC"),
         Message("Metric", "AUC within the training part, averaged over the folds. Unless you choose "
                           "otherwise, this picks the recommended model."),
         Score},
        {Metric::BalancedAccuracy, "balanced_accuracy", Message("Metric", "Balanced accuracy"),
         Message("Metric", "Accuracy as if there were as many leavers as stayers."), Fraction},
        {Metric::Specificity, "specificity", Message("Metric", "Specificity"),
         Message("Metric", "Of the people who stayed, the share whom the model does not flag."), Fraction},
        {Metric::AveragePrecision, "average_precision", Message("Metric", "Average precision"),
         Message("Metric", "Precision averaged over all cut-offs. Guessing gets the share of leavers."),
         Score},
        {Metric::Brier, "brier", Message("Metric", "Brier score"),
         Message("Metric",
                 "How far the risks are from what happened, squared and averaged. Lower is better."),
         Score, false},
        {Metric::TopDecileLift, "lift", Message("Metric", "Lift in the top tenth"),
         Message("Metric", "How many times more leavers there are among the tenth at highest risk than in a "
                           "tenth picked at random."),
         Ratio},
        {Metric::TrainingSeconds, "training_seconds", Message("Metric", "Training time"),
         Message("Metric", "How long it took to tune and train the model on this computer."), Seconds, false},
        {Metric::OverfittingGap, "overfitting_gap", Message("Metric", "Training–test gap"),
         Message("Metric", "AUC on the people whom the model learned from, less AUC in the test. A large gap "
                           "means that it partly learned them by heart."),
         Score, false},
        {Metric::StayerPrecision, "stayer_precision", Message("Metric", "Precision for stayers"),
         Message("Metric", "Of the people whom the model does not flag, the share who stayed."), Fraction},
        {Metric::StayerRecall, "stayer_recall", Message("Metric", "Recall for stayers"),
         Message("Metric", "Of the people who stayed, the share whom the model expects to stay."), Fraction},
    };
    return metrics;
}

const MetricInfo& getMetricInfo(Metric metric) {
    return getMetrics()[static_cast<std::size_t>(metric)];
}

} // namespace attrition::evaluation
