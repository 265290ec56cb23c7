#include "ui/report/report_composer.h"

#include "core/analysis/disclosure/person_masking.h"
#include "core/text/render.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace attrition::ui::report {

QString getDefaultReportTitle() {
    return text::renderText(Message("Report", "Employee attrition report"));
}

ReportOptions makeReportOptions(const study::ReportSettings& settings, const common::Palette& palette) {
    return {settings.title,
            settings.company,
            QImage::fromData(settings.logoPng, "PNG"),
            settings.paper.value_or(getLocalPaperFormat()),
            palette,
            getSectionIds(settings)};
}

QByteArray loadLogoAsPng(const QString& path) {
    constexpr QSize maxSize(900, 384); // nearly 600 dpi on the page
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isValid() && (size.boundedTo(maxSize) != size || reader.format() == "svg")) {
        reader.setScaledSize(size.scaled(maxSize, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QByteArray png;
    QBuffer buffer(&png);
    if (!reader.read().save(&buffer, "PNG")) {
        throw UserError(Message("Report", "The logo “%1” could not be read. Choose a PNG or JPEG picture.")
                            .arg(QFileInfo(path).fileName()));
    }
    return png;
}

ReportComposer::ReportComposer(study::Study study) : reportData_(std::move(study)) {
    if (!reportData_.getStudy().results || reportData_.getResults().models.empty()) {
        throw UserError(
            Message("Report", "This study has no trained model yet, so there is nothing to report."));
    }
}

Document ReportComposer::compose(const ReportOptions& options, const TaskContext& context) {
    const std::scoped_lock lock(mutex_);
    if (!maskedReportData_) {
        maskedReportData_.emplace(analysis::maskPersonNames(reportData_.getStudy()));
    }

    Document document{options.title.trimmed().isEmpty() ? getDefaultReportTitle() : options.title,
                      options.company.trimmed(),
                      text::renderText(Message("Report", "Made on %1 from %2")
                                           .arg(getCurrentDate())
                                           .arg(reportData_.getStudy().source.fileName)),
                      options.logo,
                      options.paper,
                      options.palette};
    const auto specs = getSectionSpecs();
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const SectionSpec& spec = specs[i];
        context.reportProgress(static_cast<double>(i) / static_cast<double>(specs.size()));
        if (!std::ranges::contains(options.sectionIds, spec.id) ||
            !spec.getUnavailableReason(reportData_.getStudy()).empty()) {
            continue;
        }
        if (!sectionCache_.contains(spec.id)) {
            Section section{text::renderText(spec.title)};
            spec.write(section, spec.hasPersonalData ? reportData_ : *maskedReportData_,
                       context.withoutProgress());
            sectionCache_[spec.id] = std::move(section);
        }
        if (const Section& section = sectionCache_.at(spec.id); !section.blocks.empty()) {
            document.sections.push_back(section);
        }
    }
    return document;
}

} // namespace attrition::ui::report
