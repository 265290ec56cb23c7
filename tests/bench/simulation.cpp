// Compares four learners by 5-fold F1 on synthetic datasets and three UCI datasets, and prints Markdown.

#include "core/base/parallel.h"
#include "core/ml/learners/catalog.h"
#include "core/ml/metrics/confusion_matrix.h"
#include "core/ml/model_selection/estimator.h"
#include "tests/support/read_file.h"

#include <QCommandLineParser>
#include <QRegularExpression>

#include <iostream>

namespace attrition {
namespace {

constexpr std::array comparedLearners{"cart", "svm", "rf", "mlp"};
using F1Scores = std::array<double, comparedLearners.size()>;

// All pairs of latent variables, for the columns and the label, have `correlation`. Every second column and
// the label are then binarized at the median.
ml::LabeledFrame generateSyntheticData(std::size_t rowCount, std::size_t columnCount, double correlation,
                                       Seed seed) {
    Random random(seed);
    ml::LabeledFrame data{
        {rowCount, std::vector<ml::FrameColumn>(columnCount)}, {}, makeRowIndices(rowCount)};
    for (std::size_t row = 0; row < rowCount; ++row) {
        const double commonFactor = std::sqrt(correlation) * random.nextNormal();
        const auto sampleValue = [&] {
            return commonFactor + std::sqrt(1 - correlation) * random.nextNormal();
        };
        for (std::size_t column = 0; column < columnCount; ++column) {
            const double value = sampleValue();
            data.frame.columns[column].values.push_back(column % 2 == 0 ? value
                                                                        : static_cast<double>(value > 0));
        }
        data.labels.push_back(sampleValue() > 0 ? 1 : 0);
    }
    return data;
}

struct UciDataset {
    const char* option;
    const char* title;
    qsizetype fieldCount;
    qsizetype idFieldCount; // at the start of a line
    int positiveLabel;      // the value of the last field that is the positive class
};
constexpr std::array uciDatasets{UciDataset{"wisconsin", "Wisconsin breast cancer", 11, 1, 4},
                                 UciDataset{"liver", "Indian liver patients", 11, 0, 1},
                                 UciDataset{"pima", "Pima diabetes", 9, 0, 1}};

double parseUciValue(const QString& cell) {
    if (cell == u"Male" || cell == u"Female") {
        return cell == u"Male" ? 1 : 0;
    }
    bool isNumber = false;
    const double value = cell.toDouble(&isNumber);
    return isNumber ? value : std::nan("");
}

ml::LabeledFrame readUciDataset(const UciDataset& dataset, const QString& path) {
    ml::LabeledFrame data{{0, std::vector<ml::FrameColumn>(dataset.fieldCount - dataset.idFieldCount - 1)}};
    for (const QString& line :
         QString::fromUtf8(test::readFile(path)).split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts)) {
        const QStringList cells = line.split(u',');
        if (cells.size() != dataset.fieldCount) {
            throw std::runtime_error((path + ": unexpected field count for " + dataset.title).toStdString());
        }
        if (const double outcome = parseUciValue(cells.back()); !std::isnan(outcome)) { // else a header
            for (qsizetype field = dataset.idFieldCount; field + 1 < dataset.fieldCount; ++field) {
                data.frame.columns[field - dataset.idFieldCount].values.push_back(
                    parseUciValue(cells[field]));
            }
            data.labels.push_back(outcome == dataset.positiveLabel ? 1 : 0);
        }
    }
    data.frame.rowCount = data.labels.size();
    data.groups = makeRowIndices(data.frame.rowCount);
    return data;
}

F1Scores crossValidateF1(ml::LabeledFrame data, Seed seed) {
    const ml::Experiment experiment{std::make_shared<const ml::LabeledFrame>(std::move(data))};
    const std::vector<ml::FoldRows> splits =
        ml::makeStratifiedFolds(*experiment.data, makeRowIndices(experiment.data->frame.rowCount), 5, seed);
    F1Scores mean{};
    for (const ml::FoldRows& split : splits) {
        const ml::PreparedFold fold(experiment, split.training, split.heldOut, seed);
        for (std::size_t index = 0; index < mean.size(); ++index) {
            const ml::Learner& learner = ml::getLearner(comparedLearners.at(index));
            const ml::FoldFit fit(learner, ml::Params::fromDefaults(learner.getInfo().params), fold, {});
            const double threshold = learner.getInfo().scale == ml::ScoreScale::Probability ? 0.5 : 0;
            mean.at(index) +=
                ml::ConfusionMatrix::fromProbabilities(fit.scores, fold.heldOut.labels, threshold)
                    .getF1Score() /
                static_cast<double>(splits.size());
        }
    }
    return mean;
}

// One row of a table: each learner's mean over the repeats, and the largest standard error among them.
void printMeanF1(const QString& heading, std::size_t repeatCount,
                 const std::function<ml::LabeledFrame(Seed)>& makeDataset) {
    std::vector<F1Scores> runs(repeatCount);
    parallelFor(repeatCount,
                [&](std::size_t repeat) { runs[repeat] = crossValidateF1(makeDataset(repeat), repeat); });
    const auto count = static_cast<double>(repeatCount);
    QStringList cells{heading};
    double maxStandardError = 0;
    for (std::size_t index = 0; index < comparedLearners.size(); ++index) {
        double sum = 0;
        double sumOfSquares = 0;
        for (const F1Scores& run : runs) {
            sum += run.at(index);
            sumOfSquares += run.at(index) * run.at(index);
        }
        cells << QString::number(sum / count, 'f', 3);
        maxStandardError =
            std::max(maxStandardError, std::sqrt((sumOfSquares - sum * sum / count) / (count * (count - 1))));
    }
    cells << QString::number(maxStandardError, 'f', 3);
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

void printTableHeader(QStringList cells) {
    cells << "CART" << "SVM" << "Forest" << "Network" << "Error";
    std::cout << "\n| " << cells.join(" | ").toStdString() << " |\n"
              << QString("| --- ").repeated(cells.size()).toStdString() << "|\n";
}

void runSyntheticGrid(std::size_t repeatCount) {
    printTableHeader({"Correlation", "Columns", "Rows"});
    Seed settingIndex = 0;
    for (const double correlation : {0.2, 0.5, 0.8}) {
        for (const std::size_t columnCount : {15, 25, 50}) {
            for (const std::size_t rowCount : {100, 250, 500, 1'000}) {
                ++settingIndex;
                printMeanF1(QString("%1 | %2 | %3").arg(correlation).arg(columnCount).arg(rowCount),
                            repeatCount, [&](Seed repeat) {
                                return generateSyntheticData(rowCount, columnCount, correlation,
                                                             deriveSeed(settingIndex, repeat));
                            });
            }
        }
    }
}

void runSimulation(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"repeats",
                      "Synthetic datasets per setting, and partitions per UCI dataset. At least 2.", "N",
                      "20"});
    parser.addOption({"no-drawn", "Skips the synthetic datasets."});
    for (const UciDataset& dataset : uciDatasets) {
        parser.addOption({dataset.option, dataset.title, "PATH"});
    }
    parser.process(arguments);
    const std::size_t repeatCount = parser.value("repeats").toUInt();
    if (repeatCount < 2) {
        throw std::runtime_error("--repeats must be an integer of at least 2.");
    }
    printTableHeader({"Table"});
    for (const UciDataset& dataset : uciDatasets) {
        if (parser.isSet(dataset.option)) {
            printMeanF1(dataset.title, repeatCount,
                        [data = readUciDataset(dataset, parser.value(dataset.option))](Seed /*repeat*/) {
                            return data;
                        });
        }
    }
    if (!parser.isSet("no-drawn")) {
        runSyntheticGrid(repeatCount);
    }
}

} // namespace
} // namespace attrition

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        attrition::runSimulation(QCoreApplication::arguments());
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
