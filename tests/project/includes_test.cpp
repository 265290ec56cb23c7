// The module structure of docs/architecture.md: include direction, namespaces and directory sizes.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace attrition {
namespace {

namespace fs = std::filesystem;

// A module may include these and their dependencies. A file belongs to the innermost listed directory.
const auto& getDirectDependencies() {
    static const std::map<std::string, std::vector<std::string>> dependencies{
        {"core/base", {}},
        {"core/text", {"core/base", "Qt"}},
        {"core/ml/kernels", {}},
        {"core/ml/model", {"core/base"}},
        {"core/ml/metrics", {"core/base"}},
        {"core/ml/preprocessing", {"core/ml/model"}},
        {"core/ml/trees", {"core/ml/model", "core/ml/kernels"}},
        {"core/ml/learners", {"core/ml/trees"}},
        {"core/ml/model_selection", {"core/ml/preprocessing", "core/ml/metrics"}},
        {"core/data/table", {"core/text"}},
        {"core/data/dataset", {"core/data/table"}},
        {"core/data/parsing", {"core/text"}},
        {"core/data/file_io", {"core/text"}},
        {"core/data/formats", {"core/data/table", "core/data/parsing"}},
        {"core/data/type_inference", {"core/data/table", "core/data/parsing"}},
        {"core/data/import", {"core/data/formats", "core/data/type_inference", "core/data/file_io"}},
        {"core/data/export", {"core/data/formats", "core/data/file_io"}},
        {"core/workforce/schema", {"core/data/table"}},
        {"core/workforce/employment", {"core/workforce/schema", "core/data/dataset"}},
        {"core/workforce/lexicon", {"core/workforce/employment"}},
        {"core/workforce/sampling", {"core/workforce/lexicon", "core/ml/preprocessing"}},
        {"core/workforce/column_profiling", {"core/workforce/lexicon"}},
        {"core/workforce/leakage",
         {"core/workforce/column_profiling", "core/workforce/sampling", "core/ml/metrics"}},
        {"core/workforce/schema_inference", {"core/workforce/leakage"}},
        {"core/workforce/sources", {"core/workforce/schema_inference", "core/data/import"}},
        {"core/study", {"core/workforce/sources", "core/ml/model_selection"}},
        {"core/risk", {"core/study", "core/data/export"}},
        {"core/analysis", {"core/risk", "core/ml/learners"}},
        {"core/evaluation", {"core/analysis"}},
        {"core/storage", {"core/evaluation"}},
        {"ui/common", {"core/text"}},
        {"ui/charts/description", {"core/text"}},
        {"ui/charts", {"ui/charts/description", "ui/common", "core/data/file_io"}},
        {"ui/presentation", {"ui/charts/description", "core/evaluation"}},
        {"ui/session", {"ui/common", "core/storage"}},
        {"ui/widgets", {"ui/charts"}},
        {"ui/widgets/employees", {"ui/widgets", "ui/session", "ui/presentation"}},
        {"ui/report", {"ui/charts", "ui/presentation"}},
        {"ui/pages", {"ui/widgets/employees", "ui/report"}},
        {"ui/shell", {"ui/pages"}},
        {"app/cli", {"ui/report", "core/storage"}},
        {"app/lab", {"ui/shell"}},
    };
    return dependencies;
}

// Returns an empty string for a file outside every module.
std::string findModule(fs::path path) {
    while (!path.empty() && !getDirectDependencies().contains(path.generic_string())) {
        path = path.parent_path();
    }
    return path.generic_string();
}

bool dependsOn(const std::string& module, const std::string& dependency) {
    const auto entry = getDirectDependencies().find(module);
    return entry != getDirectDependencies().end() &&
           std::ranges::any_of(entry->second, [&](const std::string& direct) {
               return direct == dependency || dependsOn(direct, dependency);
           });
}

bool isIncludeAllowed(const fs::path& file, const std::string& header) {
    const std::string module = findModule(file);
    if (header.starts_with("<Q")) {
        return dependsOn(module, "Qt");
    }
    if (header.starts_with('<')) {
        return !header.starts_with("<tbb") || module == "core/base";
    }
    const fs::path path = header.substr(1, header.size() - 2);
    if (module == "ui/pages" && findModule(path) == module) {
        return path.parent_path() == file.parent_path() || path.parent_path() == module;
    }
    return !module.empty() && (findModule(path) == module || dependsOn(module, findModule(path)));
}

// Relative to the source directory.
std::vector<fs::path> listSourceFiles(std::initializer_list<const char*> directories) {
    std::vector<fs::path> files;
    for (const char* directory : directories) {
        for (const fs::path& file :
             fs::recursive_directory_iterator(fs::path(ATTRITION_SOURCE_DIR) / directory)) {
            if (file.extension() == ".h" || file.extension() == ".cpp") {
                files.push_back(fs::relative(file, ATTRITION_SOURCE_DIR));
            }
        }
    }
    EXPECT_FALSE(files.empty());
    return files;
}

std::vector<std::string> readLines(const fs::path& file) {
    std::ifstream stream(ATTRITION_SOURCE_DIR / file);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

TEST(Includes, FollowTheModuleDependencies) {
    const std::string directive = "#include ";
    for (const fs::path& file : listSourceFiles({"core", "ui", "app"})) {
        for (const std::string& line : readLines(file)) {
            if (line.starts_with(directive)) {
                const std::string header = line.substr(directive.size());
                EXPECT_TRUE(isIncludeAllowed(file, header.substr(0, header.find(' '))))
                    << file << ": " << line;
            }
        }
    }
}

TEST(Includes, AgainstTheDependenciesAreRejected) {
    EXPECT_FALSE(isIncludeAllowed("core/ml/model_selection/search/a.cpp", "\"core/ml/learners/catalog.h\""));
    EXPECT_FALSE(isIncludeAllowed("core/ml/metrics/ranking.cpp", "<QString>"));
    EXPECT_FALSE(isIncludeAllowed("core/data/formats/csv/a.cpp", "\"core/data/import/importer.h\""));
    EXPECT_FALSE(isIncludeAllowed("ui/widgets/card.cpp", "\"core/study/study.h\""));
    EXPECT_FALSE(isIncludeAllowed("ui/presentation/findings.cpp", "\"ui/charts/chart_view.h\""));
    EXPECT_FALSE(isIncludeAllowed("ui/pages/train/train_page.cpp", "\"ui/pages/results/results_page.h\""));
}

TEST(Modules, HaveTheirOwnNamespace) {
    for (const fs::path& file : listSourceFiles({"core", "ui"})) {
        const std::string layer = file.begin()->string();
        const std::string name = std::next(file.begin())->string();
        const std::string expected = name == "base"  ? "namespace attrition {"
                                     : layer == "ui" ? "namespace attrition::ui::" + name
                                                     : "namespace attrition::" + name;
        const std::vector<std::string> lines = readLines(file);
        const auto hasLineWithPrefix = [&](const std::string& prefix) {
            return std::ranges::any_of(lines,
                                       [&](const std::string& line) { return line.starts_with(prefix); });
        };
        EXPECT_EQ(hasLineWithPrefix(expected), hasLineWithPrefix("namespace attrition")) << file;
    }
}

TEST(Directories, HoldAtMostThirtySourceFiles) {
    std::map<fs::path, int> fileCounts;
    for (const fs::path& file : listSourceFiles({"core", "ui", "app", "tests"})) {
        EXPECT_LE(++fileCounts[file.parent_path()], 30) << file.parent_path();
    }
}

} // namespace
} // namespace attrition
