#include "ui/pages/outcome/question_sentence.h"

#include "core/workforce/schema/forecast_edits.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/outcome/date_field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {

QuestionSentence::QuestionSentence(session::Session& session)
    : session_(session),
      scopeComboBox_(common::nameWidget(new QComboBox, "exitScope", tr("Exits to forecast"))),
      horizonComboBox_(common::nameWidget(new QComboBox, "horizon", tr("How far to look ahead"))),
      asOfDateField_(
          new DateField("forecastDate", tr("“As of” date"),
                        tr("The day on which the file was made. An earlier date gives the forecast "
                           "that you would have had then."))) {
    setObjectName("questionSentence");
    // In the order of ExitScope.
    scopeComboBox_->addItems({tr("resign"), tr("leave for any reason"), tr("leave for a ticked reason")});
    for (const int months : workforce::horizonChoices) {
        horizonComboBox_->addItem(tr("%1 months").arg(months), months);
    }
    layOutSentence();

    connect(scopeComboBox_, &QComboBox::activated, this, [this](int index) {
        const workforce::ForecastSettings& settings = session_.getStudy().schema.forecast;
        if (const auto scope = static_cast<workforce::ExitScope>(index); scope != settings.getScope()) {
            session_.setForecastSettings(workforce::setExitScope(settings, scope));
        }
    });
    connect(horizonComboBox_, &QComboBox::activated, this, [this] {
        if (const int months = horizonComboBox_->currentData().toInt(); months != shownHorizonMonths_) {
            workforce::ForecastSettings settings = session_.getStudy().schema.forecast;
            settings.horizonMonths = months;
            session_.setForecastSettings(settings);
        }
    });
    connect(asOfDateField_, &DateField::overrideChanged, this,
            [this](OptionalDate date) { session_.setAsOfDate(date, date ? "forecastDate" : ""); });
}

void QuestionSentence::layOutSentence() {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::small);
    const auto addWords = [layout](const QString& words) {
        if (!words.trimmed().isEmpty()) {
            layout->addWidget(common::makeLineLabel(words.trimmed(), common::TextStyle::Heading));
        }
    };
    const std::array<QWidget*, 3> fields{scopeComboBox_, horizonComboBox_, asOfDateField_};
    QStringList parts = tr("Who will %1 within %2 of %3?").split(u'%');
    addWords(parts.takeFirst());
    for (const QString& part : parts) {
        layout->addWidget(fields.at(part.front().digitValue() - 1));
        addWords(part.sliced(1));
    }
    layout->addStretch();
    asOfDateField_->getResetButton()->setText(asOfDateField_->getResetButton()->accessibleName());
    layout->addWidget(asOfDateField_->getResetButton());
}

void QuestionSentence::updateControls(const workforce::ForecastOutline& outline) {
    const workforce::DatasetSchema& schema = session_.getStudy().schema;
    scopeComboBox_->setCurrentIndex(static_cast<int>(schema.forecast.getScope()));
    scopeComboBox_->setEnabled(schema.forecast.reasonColumn.has_value());
    shownHorizonMonths_ = schema.forecast.horizonMonths.value_or(
        outline.plan ? outline.plan->period.horizonMonths : workforce::horizonChoices.front());
    horizonComboBox_->setCurrentIndex(horizonComboBox_->findData(shownHorizonMonths_));
    asOfDateField_->setDates(outline.latestDataDate, schema.asOfDate);
}

} // namespace attrition::ui::pages
