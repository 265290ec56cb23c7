#pragma once

#include "ui/report/sections/section_catalog.h"

#include <map>
#include <mutex>

namespace attrition::ui::report {

struct ReportOptions {
    QString title; // empty for the default
    QString company;
    QImage logo;
    study::PaperFormat paper = getLocalPaperFormat();
    common::Palette palette = common::Palette::fromTheme(common::Theme::Light);
    std::vector<std::string> sectionIds = getSectionIds({}); // unavailable sections are skipped
};

QString getDefaultReportTitle();

// Fills in the defaults of `settings`, and decodes its logo.
ReportOptions makeReportOptions(const study::ReportSettings& settings, const common::Palette& palette);

// Throws UserError if `path` is not a readable image. Large images are scaled down.
QByteArray loadLogoAsPng(const QString& path);

// Composes reports for one Study and caches each section between calls. Thread-safe.
class ReportComposer {
public:
    // Throws a UserError if no model has been trained.
    explicit ReportComposer(study::Study study);

    [[nodiscard]] Document compose(const ReportOptions& options, const TaskContext& context = {});

private:
    std::mutex mutex_;
    ReportData reportData_;
    std::optional<ReportData> maskedReportData_; // for the sections without personal data; built on first use
    std::map<std::string, Section> sectionCache_;
};

} // namespace attrition::ui::report
