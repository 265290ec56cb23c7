#include "ui/pages/report/report_form.h"

#include "core/text/render.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/report/report_composer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace attrition::ui::pages {

ReportForm::ReportForm(session::Session& session, QWidget* parent)
    : widgets::Card({}, parent), session_(session) {
    getBodyLayout()->addLayout(makeFieldLayout());
    getBodyLayout()->addSpacing(common::spacing::tight);
    getBodyLayout()->addWidget(common::makeLineLabel(tr("Sections"), common::TextStyle::Strong));
    addSectionCheckBoxes();
    getBodyLayout()->addStretch();
    logoErrorLabel_->hide();
}

QLayout* ReportForm::makeFieldLayout() {
    const auto makeTextField = [this](const QString& objectName, QString study::ReportSettings::* member) {
        auto* field = common::nameWidget(new QLineEdit, objectName);
        field->setMaxLength(200);
        connect(field, &QLineEdit::textChanged, this, [this, objectName, member](const QString& text) {
            editSettings([&](study::ReportSettings& settings) { settings.*member = text; }, objectName);
        });
        return field;
    };
    titleEdit_ = makeTextField("reportTitle", &study::ReportSettings::title);
    titleEdit_->setPlaceholderText(report::getDefaultReportTitle());
    companyEdit_ = makeTextField("reportCompany", &study::ReportSettings::company);

    chooseLogoButton_ = common::nameWidget(common::makePushButton({}, {}), "chooseLogo", tr("Choose a logo"));
    connect(chooseLogoButton_, &QPushButton::clicked, this, &ReportForm::chooseLogo);
    removeLogoButton_ = common::makePushButton(tr("Remove"), "removeLogo", common::ButtonStyle::Link);
    connect(removeLogoButton_, &QPushButton::clicked, this, [this] {
        logoErrorLabel_->hide();
        editSettings([](study::ReportSettings& settings) {
            settings.logoFileName.clear();
            settings.logoPng.clear();
        });
    });
    auto* logoLayout = new QHBoxLayout;
    logoLayout->addWidget(chooseLogoButton_, 1);
    logoLayout->addWidget(removeLogoButton_);
    logoErrorLabel_ =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Error), "logoProblem");

    paperComboBox_ = common::nameWidget(new QComboBox, "reportPaper");
    paperComboBox_->addItems({tr("A4"), tr("US Letter")}); // in the order of PaperFormat
    connect(paperComboBox_, &QComboBox::currentIndexChanged, this, [this](int index) {
        editSettings([index](study::ReportSettings& settings) {
            settings.paper = static_cast<study::PaperFormat>(index);
        });
    });

    auto* formLayout = new QFormLayout;
    formLayout->setSpacing(common::spacing::small);
    formLayout->addRow(tr("Title"), titleEdit_);
    formLayout->addRow(tr("Company"), companyEdit_);
    formLayout->addRow(tr("Logo"), logoLayout);
    formLayout->addRow(logoErrorLabel_);
    formLayout->addRow(tr("Paper"), paperComboBox_);
    return formLayout;
}

void ReportForm::addSectionCheckBoxes() {
    for (const report::SectionSpec& spec : report::getSectionSpecs()) {
        auto* checkBox =
            common::nameWidget(new QCheckBox(common::escapeMnemonics(text::renderText(spec.title))),
                               "section-" + QString::fromStdString(spec.id));
        connect(checkBox, &QCheckBox::clicked, this, [this, id = spec.id](bool isChecked) {
            editSettings([&](study::ReportSettings& settings) { settings.sectionOverrides[id] = isChecked; });
        });
        getBodyLayout()->addWidget(checkBox);
        sectionCheckBoxes_.push_back(checkBox);
    }
}

void ReportForm::refresh() {
    const study::Study& study = session_.getStudy();
    const study::ReportSettings& settings = study.report;
    for (const auto& [field, text] :
         {std::pair{titleEdit_, settings.title}, std::pair{companyEdit_, settings.company}}) {
        if (field->text() != text) { // setText() moves the cursor
            const QSignalBlocker blocker(field);
            field->setText(text);
        }
    }
    const QString logoName = fontMetrics().elidedText(settings.logoFileName, Qt::ElideMiddle, 100);
    chooseLogoButton_->setText(settings.logoPng.isEmpty() ? tr("Choose…")
                                                          : common::escapeMnemonics(logoName));
    removeLogoButton_->setVisible(!settings.logoPng.isEmpty());
    const QSignalBlocker blocker(paperComboBox_);
    paperComboBox_->setCurrentIndex(static_cast<int>(settings.paper.value_or(report::getLocalPaperFormat())));

    const std::vector<std::string> sectionIds = report::getSectionIds(settings);
    for (std::size_t i = 0; i < sectionCheckBoxes_.size(); ++i) {
        const report::SectionSpec& spec = report::getSectionSpecs()[i];
        const Message unavailableReason = spec.getUnavailableReason(study);
        sectionCheckBoxes_[i]->setChecked(std::ranges::contains(sectionIds, spec.id));
        sectionCheckBoxes_[i]->setEnabled(unavailableReason.empty());
        if (!unavailableReason.empty() || spec.hasPersonalData) {
            common::setWidgetHelp(
                sectionCheckBoxes_[i],
                unavailableReason.empty()
                    ? tr("Identifies individual employees, so it is there only when you ask.")
                    : text::renderText(unavailableReason));
        } else {
            sectionCheckBoxes_[i]->setToolTip({});
        }
    }
}

bool ReportForm::hasCheckedSection() const {
    return std::ranges::any_of(sectionCheckBoxes_, [](const QCheckBox* checkBox) {
        return checkBox->isChecked() && checkBox->isEnabled();
    });
}

void ReportForm::chooseLogo() {
    const QString path = common::getDialogs().getOpenPath(
        this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg *.svg *.bmp *.gif)"));
    if (path.isEmpty()) {
        return;
    }
    logoErrorLabel_->hide();
    logoJob_.start([path](const TaskContext&) { return report::loadLogoAsPng(path); },
                   [this, path](const QByteArray& png) {
                       editSettings([&](study::ReportSettings& settings) {
                           settings.logoFileName = QFileInfo(path).fileName();
                           settings.logoPng = png;
                       });
                   },
                   [this](const common::JobFailure& failure) {
                       logoErrorLabel_->setText(text::renderText(failure.reason));
                       logoErrorLabel_->show();
                   });
}

void ReportForm::editSettings(const std::function<void(study::ReportSettings&)>& edit,
                              const QString& mergeKey) {
    study::ReportSettings settings = session_.getStudy().report;
    edit(settings);
    session_.setReportSettings(settings, mergeKey);
}

} // namespace attrition::ui::pages
