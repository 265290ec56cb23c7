#include "ui/pages/results/validation_tab.h"

#include "core/evaluation/validation.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/presentation/findings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/text_table.h"

#include <QBoxLayout>
#include <QLabel>

namespace attrition::ui::pages {

ValidationTab::ValidationTab()
    : interpretationLabel_(common::makeWrappedLabel({}, common::TextStyle::Small)),
      noticeList_(new widgets::NoticeList),
      table_(new widgets::TextTable("validationTable", tr("Further validation"))) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(interpretationLabel_);
    layout->addWidget(noticeList_);
    layout->addWidget(table_, 1);
}

void ValidationTab::showValidation(const evaluation::ValidationResult& validation) {
    const presentation::Finding finding = presentation::Findings::makeFinding(validation);
    interpretationLabel_->setText(finding.interpretation);
    noticeList_->setNotices(finding.notices);
    table_->setContents(finding.header, finding.rows, finding.columnHelp);
}

QString ValidationTab::formatSummary(const evaluation::ValidationResult& validation,
                                     const std::string& modelId) {
    const auto model = std::ranges::find(validation.models, modelId, &evaluation::ValidatedModel::id);
    return model == validation.models.end()
               ? QString()
               : text::renderText(Message("ValidationTab", "%1: AUC %2 for %3.")
                                      .arg(evaluation::getValidationSchemeInfo(validation.scheme).name)
                                      .arg(Decimal{model->auc, 3})
                                      .arg(model->name));
}

} // namespace attrition::ui::pages
