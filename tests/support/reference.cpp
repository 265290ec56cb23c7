#include "tests/support/reference.h"

#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace attrition::test {
namespace {

ml::TrainingSet makeReferenceSet(const std::shared_ptr<const ml::FeatureLayout>& layout,
                                 const std::vector<double>& cells, const std::vector<double>& labels) {
    const std::size_t blockCount = layout->blocks.size();
    ml::TrainingSet set{{layout, labels.size(), std::vector<ml::FeatureMatrix::Column>(blockCount)},
                        {labels.begin(), labels.end()}};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        ml::FeatureMatrix::Column& column = set.features.columns[cell % blockCount];
        if (layout->blocks[cell % blockCount].isOneHot) {
            column.levels.push_back(static_cast<ml::LevelCode>(cells[cell]));
        } else {
            column.numbers.push_back(static_cast<float>(cells[cell]));
        }
    }
    return set;
}

} // namespace

ReferenceValues loadReference(const std::string& name) {
    std::ifstream file(
        std::string(ATTRITION_SOURCE_DIR "/tests/reference/data/").append(name).append(".txt"));
    if (!file) {
        throw std::runtime_error("Cannot open tests/reference/data/" + name + ".txt");
    }
    ReferenceValues numbers;
    for (std::string line; std::getline(file, line);) {
        std::istringstream tokens(line);
        std::string key;
        tokens >> key;
        numbers[key].assign(std::istream_iterator<double>(tokens), {});
    }
    return numbers;
}

const ReferenceTable& getReferenceTable() {
    static const ReferenceTable table = [] {
        const ReferenceValues stored = loadReference("table");
        auto layout = std::make_shared<ml::FeatureLayout>();
        for (int block = 0; block < stored.at("numbers").front(); ++block) {
            layout->addNumericBlock();
        }
        for (const double levels : stored.at("levels")) {
            layout->addOneHotBlock(static_cast<std::size_t>(levels));
        }
        layout->center.assign(stored.at("centre").begin(), stored.at("centre").end());
        layout->scale.assign(stored.at("scale").begin(), stored.at("scale").end());
        return ReferenceTable{makeReferenceSet(layout, stored.at("train_x"), stored.at("train_y")),
                              makeReferenceSet(layout, stored.at("test_x"), stored.at("test_y"))};
    }();
    return table;
}

ml::Params parseParams(const ml::Learner& learner, const std::string& settings) {
    ml::Params params = ml::Params::fromDefaults(learner.getInfo().params);
    std::istringstream tokens(settings);
    for (std::string setting; tokens >> setting;) {
        const std::string name = setting.substr(0, setting.find('='));
        params =
            params.withValue(name, learner.getParamSpec(name).parseValue(setting.substr(name.size() + 1)));
    }
    return params;
}

} // namespace attrition::test
