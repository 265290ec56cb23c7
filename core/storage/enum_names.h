#pragma once

// The stored name of each enumerator. A name never changes. The switches have no default label, so the
// compiler reports an enumerator without a name.

#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/study/study.h"

#include <string_view>

namespace attrition::storage::codec {

constexpr std::string_view getStoredName(Notice::Level value) {
    switch (value) {
    case Notice::Level::Info:
        return "info";
    case Notice::Level::Warning:
        return "warning";
    }
    return {};
}

constexpr std::string_view getStoredName(data::ColumnType value) {
    switch (value) {
    case data::ColumnType::Number:
        return "number";
    case data::ColumnType::Category:
        return "category";
    case data::ColumnType::Date:
        return "date";
    case data::ColumnType::Text:
        return "text";
    }
    return {};
}

constexpr std::string_view getStoredName(data::DecimalMark value) {
    switch (value) {
    case data::DecimalMark::Point:
        return "point";
    case data::DecimalMark::Comma:
        return "comma";
    }
    return {};
}

constexpr std::string_view getStoredName(data::DateOrder value) {
    switch (value) {
    case data::DateOrder::DayFirst:
        return "day_first";
    case data::DateOrder::MonthFirst:
        return "month_first";
    case data::DateOrder::YearFirst:
        return "year_first";
    }
    return {};
}

constexpr std::string_view getStoredName(data::SkippedRow::Kind value) {
    switch (value) {
    case data::SkippedRow::Kind::Title:
        return "title";
    case data::SkippedRow::Kind::Note:
        return "note";
    case data::SkippedRow::Kind::Total:
        return "total";
    case data::SkippedRow::Kind::RepeatedHeader:
        return "repeated_header";
    case data::SkippedRow::Kind::TooManyCells:
        return "too_many_cells";
    case data::SkippedRow::Kind::UnclosedQuote:
        return "unclosed_quote";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::ColumnEncoding value) {
    switch (value) {
    case workforce::ColumnEncoding::Number:
        return "numeric";
    case workforce::ColumnEncoding::Label:
        return "label";
    case workforce::ColumnEncoding::Ordinal:
        return "ordinal";
    case workforce::ColumnEncoding::OneHot:
        return "one_hot";
    case workforce::ColumnEncoding::Date:
        return "date";
    case workforce::ColumnEncoding::Id:
        return "identifier";
    case workforce::ColumnEncoding::Ignore:
        return "ignored";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::ExclusionReason value) {
    switch (value) {
    case workforce::ExclusionReason::None:
        return "none";
    case workforce::ExclusionReason::Outcome:
        return "outcome";
    case workforce::ExclusionReason::Id:
        return "identifier";
    case workforce::ExclusionReason::Name:
        return "name";
    case workforce::ExclusionReason::FreeText:
        return "free_text";
    case workforce::ExclusionReason::Constant:
        return "constant";
    case workforce::ExclusionReason::Empty:
        return "empty";
    case workforce::ExclusionReason::TargetLeakage:
        return "target_leakage";
    case workforce::ExclusionReason::Sensitive:
        return "sensitive";
    case workforce::ExclusionReason::Date:
        return "date";
    case workforce::ExclusionReason::UserChoice:
        return "user";
    case workforce::ExclusionReason::RecordDate:
        return "period";
    case workforce::ExclusionReason::LatestValueOnly:
        return "latest_value_only";
    case workforce::ExclusionReason::Redundant:
        return "redundant_date";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::SemanticType value) {
    switch (value) {
    case workforce::SemanticType::None:
        return "none";
    case workforce::SemanticType::Age:
        return "age";
    case workforce::SemanticType::Tenure:
        return "tenure";
    case workforce::SemanticType::BirthDate:
        return "birth_date";
    case workforce::SemanticType::HireDate:
        return "hire_date";
    case workforce::SemanticType::ExitDate:
        return "exit_date";
    case workforce::SemanticType::ReviewDate:
        return "review_date";
    case workforce::SemanticType::RecordDate:
        return "record_date";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::ImputationStrategy value) {
    switch (value) {
    case workforce::ImputationStrategy::Mean:
        return "mean";
    case workforce::ImputationStrategy::Median:
        return "median";
    case workforce::ImputationStrategy::DropRow:
        return "drop_row";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::OutcomeLabel value) {
    switch (value) {
    case workforce::OutcomeLabel::Stayed:
        return "negative";
    case workforce::OutcomeLabel::Left:
        return "positive";
    case workforce::OutcomeLabel::Excluded:
        return "excluded";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::LeakageCause value) {
    switch (value) {
    case workforce::LeakageCause::Exit:
        return "exit";
    case workforce::LeakageCause::Calendar:
        return "calendar";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::LeakageStatus value) {
    switch (value) {
    case workforce::LeakageStatus::None:
        return "none";
    case workforce::LeakageStatus::Suspected:
        return "suspected";
    case workforce::LeakageStatus::Confirmed:
        return "detected";
    }
    return {};
}

constexpr std::string_view getStoredName(ml::FrameColumn::Kind value) {
    switch (value) {
    case ml::FrameColumn::Kind::Numeric:
        return "numeric";
    case ml::FrameColumn::Kind::Ordinal:
        return "ordinal";
    case ml::FrameColumn::Kind::OneHot:
        return "one_hot";
    }
    return {};
}

constexpr std::string_view getStoredName(ml::SearchDepth value) {
    switch (value) {
    case ml::SearchDepth::None:
        return "none";
    case ml::SearchDepth::Standard:
        return "standard";
    case ml::SearchDepth::Full:
        return "full";
    }
    return {};
}

constexpr std::string_view getStoredName(ml::TuningMetric value) {
    switch (value) {
    case ml::TuningMetric::Auc:
        return "auc";
    case ml::TuningMetric::Accuracy:
        return "accuracy";
    case ml::TuningMetric::F1:
        return "f1";
    case ml::TuningMetric::AveragePrecision:
        return "average_precision";
    }
    return {};
}

constexpr std::string_view getStoredName(study::ValidationScheme value) {
    switch (value) {
    case study::ValidationScheme::None:
        return "none";
    case study::ValidationScheme::Holdout:
        return "holdout";
    case study::ValidationScheme::RepeatedKFold:
        return "repeated_k_fold";
    case study::ValidationScheme::LeaveOneOut:
        return "leave_one_out";
    case study::ValidationScheme::Bootstrap:
        return "bootstrap";
    case study::ValidationScheme::LatestPeriod:
        return "latest_period";
    }
    return {};
}

constexpr std::string_view getStoredName(ml::NumericImputation value) {
    switch (value) {
    case ml::NumericImputation::Mean:
        return "mean";
    case ml::NumericImputation::Median:
        return "median";
    }
    return {};
}

constexpr std::string_view getStoredName(ml::SelectionMethod value) {
    switch (value) {
    case ml::SelectionMethod::Correlation:
        return "correlation";
    case ml::SelectionMethod::Elimination:
        return "elimination";
    case ml::SelectionMethod::Genetic:
        return "genetic";
    }
    return {};
}

constexpr std::string_view getStoredName(analysis::ClusteringMethod value) {
    switch (value) {
    case analysis::ClusteringMethod::KMeans:
        return "k_means";
    case analysis::ClusteringMethod::KMedians:
        return "k_medians";
    }
    return {};
}

constexpr std::string_view getStoredName(study::PaperFormat value) {
    switch (value) {
    case study::PaperFormat::A4:
        return "a4";
    case study::PaperFormat::Letter:
        return "letter";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::Task value) {
    switch (value) {
    case workforce::Task::Classification:
        return "classification";
    case workforce::Task::Forecast:
        return "forecast";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::TemporalKind value) {
    switch (value) {
    case workforce::TemporalKind::Static:
        return "static";
    case workforce::TemporalKind::DerivedFromDate:
        return "derived_from_date";
    case workforce::TemporalKind::TimeVarying:
        return "time_varying";
    case workforce::TemporalKind::LatestValueOnly:
        return "latest_value_only";
    case workforce::TemporalKind::PostExit:
        return "post_exit";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::ExitType value) {
    switch (value) {
    case workforce::ExitType::Resignation:
        return "resignation";
    case workforce::ExitType::Dismissal:
        return "dismissal";
    case workforce::ExitType::Retirement:
        return "retirement";
    case workforce::ExitType::EndOfContract:
        return "end_of_contract";
    case workforce::ExitType::Transfer:
        return "transfer";
    case workforce::ExitType::Other:
        return "other";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::ExitScope value) {
    switch (value) {
    case workforce::ExitScope::Resignations:
        return "resignations";
    case workforce::ExitScope::AllExits:
        return "all_exits";
    case workforce::ExitScope::SelectedReasons:
        return "selected_reasons";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::FeatureTransform value) {
    switch (value) {
    case workforce::FeatureTransform::Value:
        return "value";
    case workforce::FeatureTransform::RelativePay:
        return "relative_pay";
    case workforce::FeatureTransform::PayRise:
        return "pay_rise";
    case workforce::FeatureTransform::Change:
        return "change";
    case workforce::FeatureTransform::MonthsSinceChange:
        return "months_since_change";
    case workforce::FeatureTransform::MeanOf3Months:
        return "mean_of_3_months";
    case workforce::FeatureTransform::TeamSize:
        return "team_size";
    case workforce::FeatureTransform::TeamExitRate:
        return "team_exit_rate";
    case workforce::FeatureTransform::MeanOf12Months:
        return "mean_of_12_months";
    }
    return {};
}

constexpr std::string_view getStoredName(workforce::SourceRole value) {
    switch (value) {
    case workforce::SourceRole::Roster:
        return "roster";
    case workforce::SourceRole::Exits:
        return "exits";
    case workforce::SourceRole::Snapshot:
        return "snapshot";
    case workforce::SourceRole::Attributes:
        return "attributes";
    case workforce::SourceRole::History:
        return "history";
    case workforce::SourceRole::Lookup:
        return "lookup";
    case workforce::SourceRole::Unused:
        return "unused";
    }
    return {};
}

} // namespace attrition::storage::codec
