// Property test: a random table serialized in a random CSV dialect imports unchanged.

#include "core/base/random.h"
#include "tests/core/data/import_helpers.h"

#include <QLocale>
#include <QStringEncoder>

namespace attrition::data {
namespace {

template <typename Item>
Item pickRandomItem(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.nextBelow(items.size())];
}

struct CsvDialect {
    explicit CsvDialect(Random& random)
        : delimiter(pickRandomItem(random, {u',', u';', u'\t', u'|'})),
          lineEnd(pickRandomItem(random, {"\n", "\r\n", "\r"})),
          encoding(pickRandomItem(random, {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1254"})),
          locale(QString(pickRandomItem(random, {"en_US", "tr_TR"}))),
          dateFormat(pickRandomItem(
              random, {"yyyy-MM-dd", "dd.MM.yyyy", "M/d/yyyy", "dd/MM/yy", "d MMMM yyyy", "dd-MMM-yy"})),
          missingMarker(pickRandomItem(random, {"", "#N/A", "#YOK", "NULL"})),
          quoteAll(random.nextBelow(3) == 0), hasTitle(random.nextBelow(3) == 0),
          hasTotal(random.nextBelow(3) == 0) {
        locale.setNumberOptions(random.nextBelow(2) == 0 ? QLocale::OmitGroupSeparator
                                                         : QLocale::DefaultNumberOptions);
    }

    [[nodiscard]] QString formatLine(QStringList cells) const {
        for (QString& cell : cells) {
            if (quoteAll || cell.contains(delimiter) || cell.contains(u'"') || cell.contains(u'\n')) {
                cell = u'"' + cell.replace("\"", "\"\"") + u'"';
            }
        }
        return cells.join(delimiter) + lineEnd;
    }

    QChar delimiter;
    QString lineEnd;
    const char* encoding;
    QLocale locale;
    QString dateFormat;
    QString missingMarker;
    bool quoteAll;
    bool hasTitle;
    bool hasTotal;
};

// The raw text of a cell and its expected parsed value.
using GeneratedCell = std::pair<QString, QString>;

GeneratedCell generateCell(Random& random, ColumnType type, const CsvDialect& dialect, bool isFirstRow) {
    if (!isFirstRow && random.nextBelow(10) == 0) {
        return {dialect.missingMarker, {}};
    }
    if (type == ColumnType::Number) {
        const double value = (random.nextBelow(2'000'000) - 100'000.0) / 100;
        return {dialect.locale.toString(value, 'f', 2), QString::number(value, 'g', 14)};
    }
    if (type == ColumnType::Date) {
        // The first date makes the date order unambiguous.
        const QDate date =
            isFirstRow ? QDate(1999, 12, 25) : QDate(1960, 1, 1).addDays(random.nextBelow(23'000));
        return {dialect.locale.toString(date, dialect.dateFormat), date.toString(Qt::ISODate)};
    }
    const QString word =
        pickRandomItem(random, {"Müşteri İlişkileri", "Satış; Doğu", "Ar-Ge, Yazılım", "24\" ekran",
                                "İki\nsatır", "Üretim | Bakım", "Çağrı Merkezi"});
    return {word, word.simplified()};
}

TEST(CsvRoundTrip, PreservesRandomTableInRandomDialect) {
    for (Seed seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const CsvDialect dialect(random);
        QStringList header{"Çalışan numarası", "Görev yaptığı bölüm"};
        std::vector types{ColumnType::Category};
        for (std::size_t remainingColumns = 1 + random.nextBelow(6); remainingColumns > 0;
             --remainingColumns) {
            types.push_back(
                pickRandomItem(random, {ColumnType::Number, ColumnType::Date, ColumnType::Category}));
            header.append(QString("Başlık %1").arg(remainingColumns));
        }
        QString text =
            dialect.hasTitle ? dialect.formatLine({"Personel listesi"}) + dialect.lineEnd : QString();
        text += dialect.formatLine(header);
        Strings expectedRows;
        for (int row = 0, rowCount = 10 + static_cast<int>(random.nextBelow(250)); row < rowCount; ++row) {
            QStringList cells{QString::asprintf("%06d", row + 1)};
            QStringList expectedValues{QString::number(row + 1)};
            for (const ColumnType type : types) {
                const auto [rawText, expectedValue] = generateCell(random, type, dialect, row == 0);
                cells.append(rawText);
                expectedValues.append(expectedValue);
            }
            text += dialect.formatLine(cells);
            expectedRows.push_back(expectedValues.join(u'|').toStdString());
        }
        text += dialect.hasTotal ? dialect.formatLine({"Toplam", "", "12"}) : QString();

        const bool hasByteOrderMark = QByteArray(dialect.encoding).startsWith("UTF-16");
        QStringEncoder encoder(dialect.encoding, hasByteOrderMark ? QStringConverter::Flag::WriteBom
                                                                  : QStringConverter::Flag::Default);
        ImportResult result;
        ASSERT_EQ(captureUserError([&] { result = importBytes(encoder(text)); }), "") << "seed " << seed;
        ASSERT_EQ(formatRows(result), expectedRows) << "seed " << seed;
        ASSERT_EQ(result.table->columns[1].name, header[1]) << "seed " << seed;
        ASSERT_EQ(result.table->columns[0].getText(0), "000001") << "seed " << seed;
    }
}

} // namespace
} // namespace attrition::data
