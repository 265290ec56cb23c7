// After Mitchell and others, "Model Cards for Model Reporting" (2019).

#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "ui/presentation/model_tables.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/sections/section_catalog.h"

#include <set>

namespace attrition::ui::report {
namespace {

void addBulletedSubsection(Section& section, const Message& heading, const std::vector<Message>& bullets) {
    section.addSubheading(text::renderText(heading));
    for (const Message& bullet : bullets) {
        section.addBullet(text::renderText(bullet));
    }
}

std::vector<Message> describeLandmarks(const study::Study& study) {
    const workforce::ForecastPeriod& period = study.getForecast()->period;
    const std::vector<OptionalDate>& dates = study.workforce->trainingRows.recordDates;
    const ml::Split& split = study.results->experiment.split;
    return {
        Message("Report",
                "Each training row is one employee on a past date, called a landmark, with the values known "
                "then and whether they had an exit that counts in the next %1 months. There are %2 rows, on "
                "%3 landmarks from %4 to %5.")
            .arg(period.horizonMonths)
            .arg(dates.size())
            .arg(std::set(dates.begin(), dates.end()).size())
            .arg(*dates.front())
            .arg(*dates.back()),
        period.hasBacktest
            ? Message("Report",
                      "The back-test learned from the %1 rows whose outcome was known by %2, and was tested "
                      "on the %3 people employed on that date.")
                  .arg(split.getTrainingRows().size())
                  .arg(period.getBacktestDate())
                  .arg(split.getTestRows().size())
            : Message("Report",
                      "The data allow no back-test. The employees were split instead: %1 of their rows for "
                      "training and %2 for the test.")
                  .arg(split.getTrainingRows().size())
                  .arg(split.getTestRows().size()),
        Message(
            "Report",
            "Current risks come from the same settings, fitted again on every landmark. Their sum is the "
            "expected count, and its 90% interval covers chance and the variation between past periods.")};
}

std::vector<Message> describeMethod(const study::Study& study) {
    const ml::Split& split = study.results->experiment.split;
    std::vector<Message> bullets =
        study.getForecast() != nullptr
            ? describeLandmarks(study)
            : std::vector{Message("Report", "The rows were split into %1 for training and %2 for the test.")
                              .arg(split.getTrainingRows().size())
                              .arg(split.getTestRows().size())};
    bullets.append_range(std::array{
        Message("Report",
                "Settings, calibration and the recommendation come from %1-fold cross-validation within the "
                "training rows, ranked by this measure: %2. Filling blanks and scaling were fitted inside "
                "each fold.")
            .arg(split.foldCount)
            .arg(presentation::getTuningMetricName(study.training.metric)),
        Message("Report",
                "Leaving is the positive class. Scores were calibrated, so that a risk of 30% means about 30 "
                "in 100, and nobody is scored by a model that was trained on them.")});
    if (study.getForecast() != nullptr) {
        const Message groupedFolds("Report", "All rows of one employee were kept in one fold.");
        bullets.push_back(groupedFolds);
    } else if (study.training.splitColumn) {
        bullets.push_back(Message("Report", "The test rows are those marked in “%1”.")
                              .arg(study.getTable().getColumn(*study.training.splitColumn).name));
    } else if (study.schema.groupDuplicateRows) {
        // The explicit Message constructor lets the translation tools extract the string.
        Message groupedSplitNote = Message(
            "Report", "Rows of one person, and copies of one row, were kept on one side of every split.");
        bullets.push_back(std::move(groupedSplitNote));
    }
    return bullets;
}

std::vector<Message> describeLimitations(const study::Study& study) {
    std::vector<Message> sensitiveNames;
    for (const workforce::FeatureSpec& feature : study.workforce->features) {
        if (feature.isSensitive) {
            sensitiveNames.push_back(feature.displayName);
        }
    }
    return {
        risk::getRiskDefinition(*study.workforce),
        Message(
            "Report",
            "The models find associations, not causes. Changing a value need not change what someone does."),
        Message("Report",
                "They learned from one workforce in one period. Train again when the workforce or its "
                "conditions change."),
        sensitiveNames.empty()
            ? Message("Report", "No column marked as sensitive was shown to the models, but other columns "
                                "can stand in for one.")
            : Message("Report", "The models were shown these sensitive columns: %1.").arg(sensitiveNames),
        Message("Report", "This report makes no claim of legal compliance.")};
}

Message describeSearchDepth(ml::SearchDepth depth) {
    return depth == ml::SearchDepth::None       ? Message("Report", "None: the initial settings")
           : depth == ml::SearchDepth::Standard ? Message("Report", "Standard: a race between candidates")
                                                : Message("Report", "Full: every candidate on every fold");
}

Message describeImputation(const study::Study& study) {
    const workforce::ImputationStrategy strategy = study.schema.imputation;
    // A forecast drops no row.
    return strategy == workforce::ImputationStrategy::Mean ||
                   (strategy == workforce::ImputationStrategy::DropRow && study.getForecast() != nullptr)
               ? Message("Report", "Filled with the mean")
           : strategy == workforce::ImputationStrategy::Median ? Message("Report", "Filled with the median")
                                                               : Message("Report", "The row is dropped");
}

QString formatGridOverrides(const study::TrainingOptions& options) {
    QStringList settings;
    for (const auto& [id, grid] : options.gridOverrides) {
        for (const ml::GridAxis& axis : grid) {
            QStringList values;
            for (const ml::ParamValue& value : axis.values) {
                values << QString::fromStdString(ml::formatParamValue(value));
            }
            settings << QStringLiteral("%1.%2=%3")
                            .arg(QString::fromStdString(id), QString::fromStdString(axis.name),
                                 values.join(u'|'));
        }
    }
    return settings.join(QStringLiteral("; "));
}

DocumentTable makeReproducibilityTable(const study::Study& study, double cutoff) {
    const workforce::Forecast* forecast = study.getForecast();
    const study::TrainingOptions& options = study.training;
    QStringList modelIds;
    for (const study::ModelPtr& model : study.results->models) {
        modelIds << QString::fromStdString(model->id);
    }
    DocumentTable table;
    const auto addRowIfSet = [&](const Message& name, const QString& value) {
        if (!value.isEmpty()) {
            table.addKeyValueRow(text::renderText(name), value);
        }
    };
    addRowIfSet(Message("Report", "Program"), getProductName());
    if (study.sources.empty()) {
        addRowIfSet(Message("Report", "Input file"), study.source.fileName);
        addRowIfSet(Message("Report", "Sheet"), study.source.sheetName);
        addRowIfSet(Message("Report", "Encoding"), study.source.encoding);
        addRowIfSet(Message("Report", "SHA-256 checksum"), QString::fromLatin1(study.source.sha256));
    }
    addRowIfSet(Message("Report", "Outcome column"),
                study.getTable().getColumn(study.schema.outcome->columnId).name);
    addRowIfSet(Message("Report", "Person's ID"),
                study.schema.employeeIdColumn
                    ? study.getTable().getColumn(*study.schema.employeeIdColumn).name
                    : QString());
    addRowIfSet(Message("Report", "As of"),
                study.workforce->asOfDate ? text::renderText(study.workforce->asOfDate) : QString());
    if (forecast != nullptr) {
        addRowIfSet(Message("Report", "Horizon in months"), QString::number(forecast->period.horizonMonths));
        addRowIfSet(Message("Report", "Start of the observation window"),
                    text::renderText(forecast->period.windowStart));
    }
    addRowIfSet(Message("Report", "Missing numbers"), text::renderText(describeImputation(study)));
    addRowIfSet(Message("Report", "Models"), modelIds.join(QStringLiteral(", ")));
    addRowIfSet(Message("Report", "Search"), text::renderText(describeSearchDepth(options.searchDepth)));
    addRowIfSet(Message("Report", "Your own settings"), formatGridOverrides(options));
    addRowIfSet(Message("Report", "Test share"),
                options.splitColumn || (forecast != nullptr && forecast->period.hasBacktest)
                    ? QString()
                    : text::renderText(Percent{options.testFraction}));
    addRowIfSet(Message("Report", "Folds"), QString::number(options.foldCount));
    addRowIfSet(Message("Report", "Seed"), QString::number(options.seed));
    addRowIfSet(Message("Report", "Cut-off"), text::renderText(Percent{cutoff, 2}));
    return table;
}

DocumentTable makeSourceTable(std::span<const workforce::Source> sources) {
    DocumentTable table{
        .columnHeaders = {{text::renderText(Message("Report", "Input file and its SHA-256 checksum"))},
                          {text::renderText(Message("Report", "What it holds"))}}};
    table.rows.reserve(sources.size());
    for (const workforce::Source& source : sources) {
        table.rows.push_back({{{source.getName(), QString::fromLatin1(source.file.sha256)},
                               {text::renderText(getDisplayName(source.report.role)),
                                source.report.date ? text::renderText(source.report.date) : QString()}}});
    }
    return table;
}

} // namespace

void writeModelCardSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const study::Study& study = reportData.getStudy();
    const workforce::Forecast* forecast = study.getForecast();
    addBulletedSubsection(
        section, Message("Report", "Purpose"),
        {forecast != nullptr
             ? Message("Report",
                       "To answer this question, so that efforts to keep people go where they may help: %1")
                   .arg(evaluation::describeForecastQuestion(*forecast))
             : Message("Report",
                       "To show HR which employees and groups most resemble past leavers, so that efforts to "
                       "keep people go where they may help."),
         Message("Report", "It is not meant for decisions on hiring, pay, promotion or dismissal."),
         reportData.buildVerdict(context).headline});
    addBulletedSubsection(section, Message("Report", "Method"), describeMethod(study));
    addBulletedSubsection(section, Message("Report", "Limits"), describeLimitations(study));
    addOptimismWarning(section, reportData);
    section.addSubheading(text::renderText(Message("Report", "To repeat this run")));
    section.addTable(makeReproducibilityTable(study, reportData.resolveCurrentCutoff(context)));
    if (!study.sources.empty()) {
        section.addTable(makeSourceTable(study.sources));
    }
}

} // namespace attrition::ui::report
