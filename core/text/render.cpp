#include "core/text/render.h"

#include "core/text/date_conversion.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <cmath>

namespace attrition::text {
namespace {

struct ArgumentFormatter {
    QString operator()(const std::string& text) const { return QString::fromStdString(text); }
    // Up to four digits stay ungrouped, which suits years and line numbers too.
    QString operator()(std::int64_t count) const {
        return std::abs(count) < 10'000 ? QString::number(count)
                                        : QLocale().toString(static_cast<qlonglong>(count));
    }
    QString operator()(const std::vector<Message>& list) const {
        QStringList items;
        for (const Message& item : list) {
            items << renderText(item);
        }
        return items.join(QStringLiteral(", "));
    }
    QString operator()(const auto& value) const { return renderText(value); }
};

} // namespace

QString renderText(const Message& message) {
    const QString pattern = QCoreApplication::translate(message.context.c_str(), message.source.c_str());
    // A single pass, so that a "%2" inside an argument is never substituted.
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int placeholderNumber =
            pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (placeholderNumber >= 1 && placeholderNumber <= std::ssize(message.arguments)) {
            text += std::visit(ArgumentFormatter(), message.arguments[placeholderNumber - 1]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

QString renderText(Decimal number) {
    if (!std::isfinite(number.value)) {
        return QStringLiteral("–");
    }
    const QLocale locale;
    if (number.decimalPlaces >= 0) {
        const bool roundsToZero = std::abs(number.value) < 0.5 * std::pow(10.0, -number.decimalPlaces);
        return locale.toString(roundsToZero ? 0.0 : number.value, 'f', number.decimalPlaces);
    }
    const double magnitude = std::abs(number.value);
    return locale.toString(number.value, 'g', magnitude >= 1e4 ? 10 : magnitude >= 100 ? 6 : 4);
}

QString renderText(Percent percent) {
    if (!std::isfinite(percent.fraction)) {
        return renderText(Decimal{percent.fraction});
    }
    const QString number = renderText(Decimal{100 * percent.fraction, percent.decimalPlaces});
    return QLocale().language() == QLocale::Turkish ? u'%' + number : number + u'%';
}

QString renderText(OptionalDate date) {
    return QLocale().toString(toQDate(date), QStringLiteral("d MMM yyyy"));
}

} // namespace attrition::text
