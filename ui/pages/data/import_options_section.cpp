#include "ui/pages/data/import_options_section.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_labels.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>

namespace attrition::ui::pages {
namespace {

constexpr std::uint32_t maxHeaderLine = 30;

// Item 0 of `comboBox` means automatic detection and holds no value.
void selectOptionValue(QComboBox* comboBox, const QVariant& value, const QString& detectedText) {
    comboBox->setItemText(
        0, detectedText.isEmpty()
               ? QCoreApplication::translate("ReadingOptions", "Automatic")
               : QCoreApplication::translate("ReadingOptions", "Automatic: %1").arg(detectedText));
    comboBox->setCurrentIndex(value.isValid() ? std::max(comboBox->findData(value), 0) : 0);
}

template <typename Value>
std::optional<Value> getSelectedOption(const QComboBox* comboBox) {
    return comboBox->currentIndex() > 0 ? std::optional(comboBox->currentData().value<Value>())
                                        : std::nullopt;
}

template <typename Value>
QVariant toOptionVariant(const std::optional<Value>& value) {
    return value ? QVariant::fromValue(*value) : QVariant();
}

QComboBox* makeOptionComboBox(const QString& objectName, const QString& name) {
    auto* comboBox = common::nameWidget(new QComboBox, objectName, name);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(10);
    comboBox->addItem(QCoreApplication::translate("ReadingOptions", "Automatic"));
    return comboBox;
}

void addEncodings(QComboBox* comboBox) {
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        comboBox->addItem(name, QString(name));
    }
    const std::pair<QString, QString> codePages[] = {
        {ImportOptionsSection::tr("Turkish"), "WINDOWS-1254"},
        {ImportOptionsSection::tr("Western European"), "WINDOWS-1252"},
        {ImportOptionsSection::tr("Central European"), "WINDOWS-1250"},
        {ImportOptionsSection::tr("Cyrillic"), "WINDOWS-1251"},
        {ImportOptionsSection::tr("Greek"), "WINDOWS-1253"},
        {ImportOptionsSection::tr("Hebrew"), "WINDOWS-1255"},
        {ImportOptionsSection::tr("Arabic"), "WINDOWS-1256"},
        {ImportOptionsSection::tr("Baltic"), "WINDOWS-1257"},
        {ImportOptionsSection::tr("Turkish"), "IBM857"},
        {ImportOptionsSection::tr("Western European"), "MACINTOSH"},
        {ImportOptionsSection::tr("Chinese"), "GB18030"},
        {ImportOptionsSection::tr("Japanese"), "CP932"},
        {ImportOptionsSection::tr("Korean"), "UHC"}};
    for (const auto& [language, name] : codePages) {
        comboBox->addItem(QStringLiteral("%1 (%2)").arg(language, name), name);
    }
}

const std::vector<data::ColumnFormat>& getColumnFormatChoices() {
    static const std::vector<data::ColumnFormat> columnFormats{
        {},
        {{}, data::ColumnType::Number},
        {{}, data::ColumnType::Number, data::DecimalMark::Point},
        {{}, data::ColumnType::Number, data::DecimalMark::Comma},
        {{}, data::ColumnType::Date, {}, data::DateOrder::DayFirst},
        {{}, data::ColumnType::Date, {}, data::DateOrder::MonthFirst},
        {{}, data::ColumnType::Date, {}, data::DateOrder::YearFirst},
        {{}, data::ColumnType::Category}};
    return columnFormats;
}

} // namespace

data::ImportOptions applyColumnFormat(data::ImportOptions options, const data::ColumnFormat& columnFormat) {
    std::erase_if(options.columnOverrides, [&](const data::ColumnFormat& existing) {
        return existing.columnName == columnFormat.columnName;
    });
    if (columnFormat.type) {
        options.columnOverrides.push_back(columnFormat);
    }
    return options;
}

ImportOptionsSection::ImportOptionsSection()
    : widgets::CollapsibleSection(tr("Change how the file is read"), "readingOptions"),
      encodingComboBox_(makeOptionComboBox("encoding", tr("Encoding"))),
      delimiterComboBox_(makeOptionComboBox("delimiter", tr("Separator"))),
      headerComboBox_(makeOptionComboBox("headerLine", tr("Column names"))),
      columnComboBox_(makeOptionComboBox("readColumn", tr("Column"))),
      formatComboBox_(makeOptionComboBox("readColumnAs", tr("Read it as"))) {
    addEncodings(encodingComboBox_);
    common::setWidgetHelp(
        encodingComboBox_,
        tr("How the file stores its letters. Change it if letters such as ş or é look wrong."));
    for (const auto& [name, delimiter] : {std::pair(tr("Comma"), ','),
                                          {tr("Semicolon"), ';'},
                                          {tr("Tab"), '\t'},
                                          {tr("Vertical bar"), '|'}}) {
        delimiterComboBox_->addItem(name, QVariant::fromValue(delimiter));
    }
    common::setWidgetHelp(delimiterComboBox_, tr("The character between one cell and the next."));
    headerComboBox_->addItem(tr("None"), 0U);
    for (std::uint32_t line = 1; line <= maxHeaderLine; ++line) {
        headerComboBox_->addItem(tr("Line %1").arg(line), line);
    }
    common::setWidgetHelp(headerComboBox_,
                          tr("The line that holds the columns' names. Lines above it are skipped."));
    for (const data::ColumnFormat& columnFormat : std::span(getColumnFormatChoices()).subspan(1)) {
        formatComboBox_->addItem(getColumnFormatName(columnFormat));
    }

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(common::spacing::tight);
    int gridColumn = 0;
    for (QComboBox* comboBox :
         {encodingComboBox_, delimiterComboBox_, headerComboBox_, columnComboBox_, formatComboBox_}) {
        grid->addWidget(common::makeLineLabel(comboBox->accessibleName(), common::TextStyle::Small), 0,
                        gridColumn);
        grid->addWidget(comboBox, 1, gridColumn);
        grid->setColumnStretch(gridColumn,
                               comboBox == encodingComboBox_ || comboBox == formatComboBox_ ? 5 : 4);
        ++gridColumn;
    }
    getBodyLayout()->addLayout(grid);
    for (QComboBox* comboBox : {encodingComboBox_, delimiterComboBox_, headerComboBox_}) {
        connect(comboBox, &QComboBox::activated, this, &ImportOptionsSection::commitFileOptions);
    }
    connect(columnComboBox_, &QComboBox::currentIndexChanged, this, &ImportOptionsSection::showColumnFormat);
    connect(formatComboBox_, &QComboBox::activated, this, &ImportOptionsSection::commitColumnFormat);
}

void ImportOptionsSection::setOptions(const data::ImportOptions& options,
                                      const data::ImportResult* importResult) {
    options_ = options;
    const data::ImportResult detected = importResult != nullptr ? *importResult : data::ImportResult();
    const auto getDetectedText = [&](const QComboBox* comboBox, const QVariant& value, bool isExplicit) {
        return importResult == nullptr || isExplicit ? QString()
                                                     : comboBox->itemText(comboBox->findData(value));
    };
    selectOptionValue(encodingComboBox_, toOptionVariant(options.encoding),
                      options.encoding ? QString() : detected.encoding);
    selectOptionValue(delimiterComboBox_, toOptionVariant(options.delimiter),
                      getDetectedText(delimiterComboBox_, QVariant::fromValue(detected.delimiter),
                                      options.delimiter.has_value()));
    selectOptionValue(headerComboBox_, toOptionVariant(options.headerLine),
                      getDetectedText(headerComboBox_, detected.headerLine, options.headerLine.has_value()));
    encodingComboBox_->setEnabled(detected.sheetNames.isEmpty() || !detected.encoding.isEmpty());
    delimiterComboBox_->setEnabled(detected.sheetNames.isEmpty());

    QStringList names;
    for (const data::ColumnDiagnostics& columnInfo : detected.columnDiagnostics) {
        names.append(columnInfo.format.columnName);
    }
    const qsizetype selectedIndex = std::max<qsizetype>(names.indexOf(columnComboBox_->currentText()), 0);
    columnComboBox_->clear();
    columnComboBox_->addItems(names);
    columnComboBox_->setCurrentIndex(static_cast<int>(selectedIndex));
    columnComboBox_->setEnabled(importResult != nullptr);
    formatComboBox_->setEnabled(importResult != nullptr);
    showColumnFormat();
}

void ImportOptionsSection::showColumnFormat() {
    const auto explicitFormat = std::ranges::find(options_.columnOverrides, columnComboBox_->currentText(),
                                                  &data::ColumnFormat::columnName);
    data::ColumnFormat columnFormat =
        explicitFormat != options_.columnOverrides.end() ? *explicitFormat : data::ColumnFormat();
    columnFormat.columnName.clear();
    formatComboBox_->setCurrentIndex(static_cast<int>(
        std::ranges::find(getColumnFormatChoices(), columnFormat) - getColumnFormatChoices().begin()));
}

void ImportOptionsSection::commitFileOptions() {
    data::ImportOptions options = options_;
    options.encoding = getSelectedOption<QString>(encodingComboBox_);
    options.delimiter = getSelectedOption<char>(delimiterComboBox_);
    options.headerLine = getSelectedOption<std::uint32_t>(headerComboBox_);
    if (options != options_) {
        // Column names and malformed rows depend on these options, so reset what refers to them.
        options.columnOverrides.clear();
        options.repairedColumns.clear();
        options.skipMalformedRows = false;
        Q_EMIT optionsChanged(options);
    }
}

void ImportOptionsSection::commitColumnFormat() {
    data::ColumnFormat columnFormat =
        getColumnFormatChoices().at(static_cast<std::size_t>(formatComboBox_->currentIndex()));
    columnFormat.columnName = columnComboBox_->currentText();
    if (const data::ImportOptions options = applyColumnFormat(options_, columnFormat); options != options_) {
        Q_EMIT optionsChanged(options);
    }
}

} // namespace attrition::ui::pages
