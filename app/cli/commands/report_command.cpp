#include "app/cli/commands/commands.h"
#include "app/cli/options/model_option.h"
#include "app/cli/options/study_options.h"
#include "app/cli/output/console.h"
#include "app/cli/output/forecast_output.h"
#include "core/study/edits.h"
#include "core/text/render.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/report_composer.h"

#include <algorithm>

namespace attrition::cli {
namespace {

QString joinSectionIds() {
    QStringList ids;
    for (const ui::report::SectionSpec& kind : ui::report::getSectionSpecs()) {
        ids << QString::fromStdString(kind.id);
    }
    return ids.join(QStringLiteral(", "));
}

// Returns the study's `settings` with the options applied.
study::ReportSettings applyReportOptions(study::ReportSettings settings, const CommandLine& commandLine) {
    if (commandLine.hasOption("title")) {
        settings.title = commandLine.getValue("title");
    }
    if (commandLine.hasOption("company")) {
        settings.company = commandLine.getValue("company");
    }
    if (commandLine.hasOption("logo")) {
        settings.logoPng = ui::report::loadLogoAsPng(commandLine.getValue("logo"));
    }
    if (const auto paper = commandLine.getChoice<study::PaperFormat>(
            "paper", {{"a4", study::PaperFormat::A4}, {"letter", study::PaperFormat::Letter}})) {
        settings.paper = paper;
    }
    // A section with personal data requires --named-people, regardless of the study's settings.
    for (const ui::report::SectionSpec& spec : ui::report::getSectionSpecs()) {
        if (spec.hasPersonalData || commandLine.hasOption("sections")) {
            settings.sectionOverrides[spec.id] =
                spec.hasPersonalData && commandLine.hasOption("named-people");
        }
    }
    for (const QString& sectionId :
         commandLine.hasOption("sections") ? commandLine.getValue("sections").split(u',') : QStringList()) {
        const std::string id = sectionId.trimmed().toStdString();
        if (!std::ranges::contains(ui::report::getSectionSpecs(), id, &ui::report::SectionSpec::id)) {
            throw UserError(Message("Command", "“%1” is not a section of the report. These are: %2.")
                                .arg(sectionId)
                                .arg(joinSectionIds()));
        }
        settings.sectionOverrides[id] = true;
    }
    return settings;
}

void printOmittedSections(const ui::report::ReportOptions& options, const study::Study& study) {
    for (const ui::report::SectionSpec& kind : ui::report::getSectionSpecs()) {
        if (const Message reason = kind.getUnavailableReason(study);
            !reason.empty() && std::ranges::contains(options.sectionIds, kind.id)) {
            printDiagnostic(
                text::renderText(Message("Command", "“%1” is left out. %2").arg(kind.title).arg(reason)));
        }
    }
}

} // namespace

void runReportCommand(CommandLine& commandLine) {
    commandLine.addArgument("STUDY", "A study that `train --out` or the window saved.");
    commandLine.addOption("out", "REPORT.pdf", "Where to write the report.");
    commandLine.addOption("model", "ID", "Default: the selected model, else the recommended one.");
    commandLine.addOption("title", "TEXT", "The report's title.");
    commandLine.addOption("company", "TEXT", "The company's name.");
    commandLine.addOption("logo", "PICTURE", "The company's logo.");
    commandLine.addOption("paper", "a4|letter",
                          "Default: the study's, else the paper that your country uses.");
    commandLine.addOption("sections", "LIST",
                          "Any of " + joinSectionIds() + ". Default: the study's, without people.");
    commandLine.addFlag("named-people", "Adds the current employees at highest risk, by ID and name.");
    commandLine.addFlag("colour-blind", "Uses blue and orange in place of green and red.");
    addPasswordOption(commandLine);
    commandLine.parse();
    const QString outputPath = commandLine.getRequiredValue("out");
    data::checkOutputFile({outputPath, ui::report::pdfSignature});

    study::Study study = openStudyArgument(commandLine, readPasswordOption(commandLine));
    if (commandLine.hasOption("model")) {
        study = study::selectModel(study, resolveModelOption(study, commandLine)->id);
    }
    const ui::report::ReportOptions options = ui::report::makeReportOptions(
        applyReportOptions(study.report, commandLine),
        ui::common::Palette::fromTheme(ui::common::Theme::Light, commandLine.hasOption("colour-blind")));
    const ui::report::Document document = ui::report::ReportComposer(study).compose(options);
    printOmittedSections(options, study);
    ui::report::writePdf(document, outputPath);
    if (const std::optional<Notice> warning = risk::getOptimismWarning(*study.workforce)) {
        printNotices(std::span(&*warning, 1));
    }
    printForecastSummary(study, study.getSelectedModel());
}

} // namespace attrition::cli
