#include "ui/pages/outcome/exit_reason_card.h"

#include "core/text/render.h"
#include "core/workforce/schema/enum_names.h"
#include "core/workforce/schema/forecast_edits.h"
#include "ui/common/labels.h"
#include "ui/pages/outcome/exit_reason_model.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <ranges>

namespace attrition::ui::pages {

ExitReasonCard::ExitReasonCard(session::Session& session)
    : widgets::Card(tr("Exit reasons")), session_(session),
      columnComboBox_(common::nameWidget(new QComboBox, "reasonColumn", tr("The column of exit reasons"))),
      model_(new ExitReasonModel(this)),
      reasonView_(new widgets::TableView("reasonList", tr("Exit reasons"))),
      noReasonsLabel_(common::makeWrappedLabel(
          tr("Without exit reasons, every exit counts. If a column holds them, choose it above to forecast "
             "resignations alone."),
          common::TextStyle::Muted)),
      scopeButton_(common::makePushButton({}, "toggleExitScope", common::ButtonStyle::Link)) {
    setFixedWidth(430);
    columnComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    columnComboBox_->setFixedWidth(210);
    columnComboBox_->setMaxVisibleItems(16);
    common::setWidgetHelp(columnComboBox_, columnComboBox_->accessibleName());
    reasonView_->setModel(model_);
    reasonView_->setSelectionMode(QAbstractItemView::SingleSelection);
    reasonView_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QHeaderView* header = reasonView_->horizontalHeader();
    header->setSectionResizeMode(ExitReasonModel::Reason, QHeaderView::Stretch);
    header->resizeSection(ExitReasonModel::Count, 56);
    header->resizeSection(ExitReasonModel::Type, 140);
    noReasonsLabel_->setAlignment(Qt::AlignTop);
    getHeaderLayout()->addWidget(columnComboBox_);
    getBodyLayout()->addWidget(reasonView_, 1);
    getBodyLayout()->addWidget(noReasonsLabel_, 1);
    getBodyLayout()->addWidget(scopeButton_, 0, Qt::AlignLeft);

    connect(columnComboBox_, &QComboBox::activated, this, [this](int index) {
        const auto column = index == 0 ? std::nullopt : std::optional(candidateColumns_.at(index - 1));
        session_.setForecastSettings(
            workforce::setReasonColumn(getSettings(), session_.getStudy().getTable().getId(column)));
    });
    connect(model_, &ExitReasonModel::selectionRequested, this, [this](std::size_t index, bool isSelected) {
        session_.setForecastSettings(workforce::selectExitReason(getSettings(), index, isSelected));
    });
    connect(scopeButton_, &QPushButton::clicked, this, [this] {
        using enum workforce::ExitScope;
        session_.setForecastSettings(workforce::setExitScope(
            getSettings(), getSettings().getScope() == AllExits ? Resignations : AllExits));
    });
    connect(reasonView_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ExitReasonModel::Type) {
            openTypeMenu(index.row());
        }
    });
    auto* openMenuAction = new QAction(reasonView_);
    openMenuAction->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2});
    openMenuAction->setShortcutContext(Qt::WidgetShortcut);
    reasonView_->addAction(openMenuAction);
    connect(openMenuAction, &QAction::triggered, this, [this] {
        if (reasonView_->currentIndex().isValid()) {
            openTypeMenu(reasonView_->currentIndex().row());
        }
    });
}

void ExitReasonCard::openTypeMenu(int row) {
    auto* menu = common::nameWidget(new QMenu(this), "exitTypeMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const workforce::ExitReason reason = getSettings().reasons.at(row);
    for (const workforce::ExitType type : workforce::allExitTypes) {
        QAction* action = menu->addAction(text::renderText(workforce::getDisplayName(type)));
        action->setCheckable(true);
        action->setChecked(type == reason.type);
        connect(action, &QAction::triggered, this, [this, value = reason.value, type] {
            // Schema inference may replace the reasons while the menu is open.
            const auto& reasons = getSettings().reasons;
            if (const auto found = std::ranges::find(reasons, value, &workforce::ExitReason::value);
                found != reasons.end()) {
                session_.setForecastSettings(
                    workforce::setExitType(getSettings(), found - reasons.begin(), type));
            }
        });
    }
    menu->popup(reasonView_->viewport()->mapToGlobal(
        reasonView_->visualRect(model_->index(row, ExitReasonModel::Type)).bottomLeft()));
}

void ExitReasonCard::populateColumns() {
    const data::Table& table = session_.getStudy().getTable();
    auto candidates = workforce::listReasonColumnCandidates(table, session_.getStudy().schema);
    if (candidates != candidateColumns_ || columnComboBox_->count() == 0) {
        candidateColumns_ = std::move(candidates);
        QStringList names{tr("No column")};
        for (const std::size_t column : candidateColumns_) {
            names.push_back(table.columns[column].name);
        }
        columnComboBox_->clear();
        columnComboBox_->addItems(names);
    }
    const std::optional<std::size_t> column = table.getIndex(getSettings().reasonColumn);
    columnComboBox_->setCurrentIndex(
        column
            ? static_cast<int>(std::ranges::find(candidateColumns_, *column) - candidateColumns_.begin()) + 1
            : 0);
}

void ExitReasonCard::updateControls(const workforce::ForecastOutline& outline) {
    const workforce::ForecastSettings& settings = getSettings();
    populateColumns();
    model_->setReasons(settings, outline.exitCountByReason);
    for (const auto [row, reason] : std::views::enumerate(settings.reasons)) {
        reasonView_->setRowHidden(static_cast<int>(row),
                                  reason.value.isEmpty() &&
                                      !outline.exitCountByReason.contains(reason.value));
    }
    reasonView_->setVisible(settings.reasonColumn.has_value());
    noReasonsLabel_->setVisible(!settings.reasonColumn);
    scopeButton_->setVisible(settings.reasonColumn.has_value());
    scopeButton_->setText(settings.getScope() == workforce::ExitScope::AllExits
                              ? tr("Count only resignations")
                              : tr("Count every exit"));
}

} // namespace attrition::ui::pages
