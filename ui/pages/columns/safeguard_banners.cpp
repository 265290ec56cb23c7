#include "ui/pages/columns/safeguard_banners.h"

#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "core/workforce/schema_inference/schema_notices.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace attrition::ui::pages {

SafeguardBanners::SafeguardBanners(SchemaEditor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
    auto* bannerLayout = new QVBoxLayout(this);
    bannerLayout->setContentsMargins({});
    bannerLayout->setSpacing(common::spacing::tight);
}

void SafeguardBanners::setNotices(const std::vector<Notice>& notices) {
    setVisible(!notices.empty());
    if (notices == notices_) {
        return;
    }
    notices_ = notices;
    const QWidget* focusedWidget = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focusedWidget) ? focusedWidget->objectName() : QString();
    widgets::clearLayout(layout());
    for (const Notice& notice : notices) {
        auto* banner = common::nameWidget(new widgets::Banner(this),
                                          QString::fromStdString(notice.code).prepend("notice-"));
        banner->showMessage(widgets::getSeverity(notice.level), text::renderText(notice.text));
        addOverrideButton(*banner, notice);
        layout()->addWidget(banner);
    }
    for (QPushButton* overrideButton : findChildren<QPushButton*>(focusedName)) {
        if (!focusedName.isEmpty()) {
            overrideButton->setFocus(); // the most recently created button comes last
        }
    }
}

void SafeguardBanners::addOverrideButton(widgets::Banner& banner, const Notice& notice) {
    const auto addEditButton = [&](const QString& text, const QString& buttonName,
                                   const SchemaEditor::Edit& edit) {
        banner.addButton(text, buttonName, [this, edit] { editor_.applyEdit(edit); });
    };
    if (notice.code == "leaks" || notice.code == "leaks-used") {
        const bool shouldUse = notice.code == "leaks";
        addEditButton(shouldUse ? tr("Use anyway") : tr("Leave out"), "overruleLeaks",
                      [shouldUse](const data::Table& table, workforce::DatasetSchema schema) {
                          return workforce::overrideLeakageUse(table, std::move(schema), shouldUse);
                      });
    } else if (notice.code == "sensitive" || notice.code == "sensitive-used") {
        const bool shouldUse = notice.code == "sensitive";
        addEditButton(shouldUse ? tr("Show to the models") : tr("Hide from the models"), "overruleSensitive",
                      [shouldUse](const data::Table& table, workforce::DatasetSchema schema) {
                          return workforce::overrideSensitiveUse(table, std::move(schema), shouldUse);
                      });
    } else if (notice.code == "personal-id") {
        addEditButton(tr("Use it as the ID"), "confirmPersonalId",
                      [](const data::Table& table, workforce::DatasetSchema schema) {
                          schema.isEmployeeIdUserDefined = true;
                          workforce::updateSchemaNotices(table, schema);
                          return schema;
                      });
    } else if (notice.code == "copies") {
        const bool keepTogether = notice.level == Notice::Level::Warning;
        addEditButton(keepTogether ? tr("Keep them together") : tr("They are different people"),
                      "overruleCopies", [keepTogether](const data::Table&, workforce::DatasetSchema schema) {
                          schema.groupDuplicateRows = keepTogether;
                          return schema;
                      });
    }
}

} // namespace attrition::ui::pages
