#include "ui/pages/fairness/fairness_page.h"

#include "core/analysis/fairness/model_fairness.h"
#include "core/risk/scoring/refit.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/model_figures.h"
#include "ui/presentation/workforce_figures.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/text_table.h"

#include <QBoxLayout>
#include <QLabel>

namespace attrition::ui::pages {

FairnessPage::FairnessPage(session::Session& session)
    : RiskPage(session, tr("Fairness"), tr("Does the model treat groups of people alike?")),
      cardLayout_(new QVBoxLayout) {
    auto* caveatBanner = new widgets::Banner;
    cardLayout_->setSpacing(common::spacing::medium);
    getBodyLayout()->addWidget(caveatBanner);
    getBodyLayout()->addLayout(cardLayout_);
    getBodyLayout()->addStretch();
    caveatBanner->showMessage(widgets::Severity::Info, text::renderText(analysis::getFairnessCaveat()));
    reportJobFailures(job_);
}

void FairnessPage::showDecisionSettings(const study::DecisionSettings& /*decisions*/) {
    job_.start(
        [study = getStudy(), model = getSession().getSelectedModel()](const TaskContext& context) {
            return std::pair(risk::resolveCutoff(study, *model, context),
                             analysis::auditModelFairness(study, *model, context));
        },
        [this, workforce = getStudy().workforce](
            const std::pair<double, std::vector<analysis::FairnessAudit>>& result) {
            setSubtitle(QStringList{
                tr("Does the model treat groups of people alike? Flagged means a risk of at least %1.")
                    .arg(presentation::formatCutoff(result.first)),
                presentation::WorkforceFigures::describeFairnessSources(*workforce)}
                            .join(u' ')
                            .trimmed());
            showAudits(result.second, *workforce);
        });
}

void FairnessPage::showAudits(const std::vector<analysis::FairnessAudit>& audits,
                              const workforce::Workforce& workforce) {
    widgets::clearLayout(cardLayout_);
    if (audits.empty()) {
        cardLayout_->addWidget(common::makeWrappedLabel(
            tr("The file has no age and no sensitive column, such as gender, to compare groups by."),
            common::TextStyle::Muted));
    }
    for (const analysis::FairnessAudit& audit : audits) {
        const QString title = presentation::WorkforceFigures::formatFairnessTitle(audit);
        auto* table = new widgets::TextTable("fairnessTable", title);
        auto* card = new widgets::Card(title);
        card->getBodyLayout()->addWidget(
            common::makeWrappedLabel(text::renderText(audit.getSummary().text), common::TextStyle::Muted));
        card->getBodyLayout()->addWidget(table);
        cardLayout_->addWidget(card);
        table->setContents(presentation::WorkforceFigures::getFairnessHeader(),
                           presentation::WorkforceFigures::makeFairnessRows(audit),
                           presentation::WorkforceFigures::getFairnessHelp(workforce));
        for (std::size_t row = 0; row < audit.groups.size(); ++row) {
            if (audit.groups[row].violatesFourFifthsRule()) {
                table->emphasizeRow(row);
            }
        }
        table->fitHeightToRows();
    }
}

} // namespace attrition::ui::pages
