#include "core/analysis/disclosure/person_masking.h"

#include "core/analysis/clustering/segmentation.h"
#include "core/text/case_folding.h"
#include "core/workforce/column_profiling/person_columns.h"

#include <QHash>

#include <format>

namespace attrition::analysis {
namespace {

// Maps a case-folded level name to its replacement.
using MaskByName = QHash<QString, QString>;

MaskByName maskColumn(data::Column& column, Seed seed) {
    // Shuffled, because alphabetical or file order would identify the first and the last.
    RowIndices numbers = makeRowIndices(column.getLevelCount());
    Random(seed).shuffle(numbers);
    data::StringPool masks;
    MaskByName maskByName;
    for (std::size_t index = 0; index < column.rawValues.size(); ++index) {
        const std::int32_t level = column.levels[index];
        const std::string mask = level == data::noLevel ? "" : std::format("#{}", numbers[level] + 1);
        masks.add(mask);
        maskByName.insert(text::foldCase(column.getRawValue(index)), QString::fromStdString(mask));
    }
    column.rawValues = std::move(masks);
    column.type = data::ColumnType::Category;
    column.values.clear();
    return maskByName;
}

void maskLevelNames(QStringList& levels, const MaskByName& maskByName) {
    for (QString& level : levels) {
        level = maskByName.value(text::foldCase(level), QStringLiteral("#"));
    }
}

// A segment's trait has two arguments: the feature's name and a level.
void maskTraits(Message& message, const Message& featureName, const MaskByName& maskByName) {
    const bool isTrait = message.arguments.size() == 2 &&
                         message.arguments.front() == Message::Argument(std::vector{featureName});
    for (Message::Argument& argument : message.arguments) {
        if (auto* nestedMessages = std::get_if<std::vector<Message>>(&argument)) {
            for (Message& nestedMessage : *nestedMessages) {
                maskTraits(nestedMessage, featureName, maskByName);
            }
        } else if (auto* level = std::get_if<std::string>(&argument); level != nullptr && isTrait) {
            *level = maskByName.value(text::foldCase(QString::fromStdString(*level))).toStdString();
        }
    }
}

} // namespace

study::Study maskPersonNames(study::Study study) {
    RowIndices columns = makeRowIndices(study.schema.columns.size());
    std::erase_if(columns, [&](RowIndex column) {
        return !workforce::isPersonColumn(study.getTable(), study.schema, column);
    });
    if (columns.empty()) {
        return study;
    }
    const auto table = std::make_shared<data::Table>(study.getTable());
    const auto workforce = std::make_shared<workforce::Workforce>(*study.workforce);
    const auto records =
        workforce->forecast ? std::make_shared<workforce::Workforce>(workforce->getRecords()) : nullptr;
    const auto segmentation =
        study.analyses.segments ? std::make_shared<Segmentation>(*study.analyses.segments) : nullptr;
    for (const RowIndex index : columns) {
        data::Column& column = table->columns[index];
        // The report prints the training seed, so the seed comes from the names.
        const MaskByName maskByName = maskColumn(column, qHash(QByteArrayView(column.rawValues.bytes), 0));
        workforce::ColumnSchema& columnSchema = study.schema.columns[index];
        maskLevelNames(columnSchema.levelOrder, maskByName);
        if (columnSchema.encoding == workforce::ColumnEncoding::Number) {
            columnSchema.encoding = workforce::ColumnEncoding::OneHot;
        }
        for (workforce::FeatureSpec& feature :
             records ? records->features : std::span<workforce::FeatureSpec>()) {
            if (feature.columnId == column.id) {
                maskLevelNames(feature.levels, maskByName);
            }
        }
        for (workforce::FeatureSpec& feature : workforce->features) {
            if (feature.columnId != column.id) {
                continue;
            }
            maskLevelNames(feature.levels, maskByName);
            if (segmentation) {
                maskTraits(segmentation->summary, feature.displayName, maskByName);
                for (Segment& segment : segmentation->segments) {
                    maskTraits(segment.description, feature.displayName, maskByName);
                }
            }
        }
    }
    if (records) {
        const auto forecast = std::make_shared<workforce::Forecast>(*workforce->forecast);
        forecast->records = records;
        workforce->forecast = forecast;
    }
    study.source.table = table;
    study.workforce = workforce;
    study.analyses.segments = segmentation;
    return study;
}

} // namespace attrition::analysis
