#include "core/workforce/column_profiling/identifier_patterns.h"

#include <QRegularExpression>

#include <algorithm>

namespace attrition::workforce {
namespace {

QString removeSeparators(QString value) {
    return value.removeIf([](QChar character) { return !character.isLetterOrNumber(); }).toUpper();
}

// ISO 7064 MOD 97-10, in which A is 10.
int computeModulo97(const QString& characters) {
    int remainder = 0;
    for (const QChar character : characters) {
        remainder = (character.isDigit() ? 10 * remainder + character.digitValue()
                                         : 100 * remainder + character.unicode() - u'A' + 10) %
                    97;
    }
    return remainder;
}

// The following three take 11 digits.
bool isTurkishId(const QString& digits) {
    int weightedSum = 0;
    int sum = 0;
    for (int index = 0; index < 9; ++index) {
        weightedSum += (index % 2 == 0 ? 7 : 9) * digits[index].digitValue();
        sum += digits[index].digitValue();
    }
    return weightedSum % 10 == digits[9].digitValue() && (sum + weightedSum) % 10 == digits[10].digitValue();
}

bool isBrazilianCpf(const QString& digits) {
    return std::ranges::all_of(std::array{9, 10}, [&](int length) {
        int sum = 0;
        for (int index = 0; index < length; ++index) {
            sum += (length + 1 - index) * digits[index].digitValue();
        }
        return 10 * sum % 11 % 10 == digits[length].digitValue();
    });
}

// ISO 7064 MOD 11,10.
bool isGermanTaxId(const QString& digits) {
    int product = 10;
    for (int index = 0; index < 10; ++index) {
        product = 2 * ((digits[index].digitValue() + product + 9) % 10 + 1) % 11;
    }
    return (11 - product) % 10 == digits[10].digitValue();
}

// A DNI, or an NIE, whose X, Y or Z counts as 0, 1 or 2.
bool isSpanishId(QString code) {
    static const QRegularExpression pattern(QStringLiteral(R"(^[\dXYZ]\d{7}[A-Z]$)"));
    if (!pattern.match(code).hasMatch()) {
        return false;
    }
    if (code[0].isLetter()) {
        code[0] = QChar(code[0].unicode() - u'X' + u'0');
    }
    return code[8] == QLatin1Char("TRWAGMYFPDXBNJZSQVHLCKE"[code.first(8).toInt() % 23]);
}

} // namespace

bool containsEmailAddress(const QString& value) {
    static const QRegularExpression pattern(QStringLiteral(R"([^\s@]@[^\s@.]+\.[^\s@\d])"));
    return value.contains(u'@') && pattern.match(value).hasMatch();
}

bool isIban(const QString& value) {
    static const QRegularExpression pattern(QStringLiteral(R"(^[A-Z]{2}\d\d[A-Z\d]{11,30}$)"));
    const QString code = removeSeparators(value);
    return pattern.match(code).hasMatch() && computeModulo97(code.sliced(4) + code.first(4)) == 1;
}

bool isNationalId(const QString& value) {
    // American SSN, Brazilian CPF, British NINO and German pension number, whose shapes are distinctive.
    static const QRegularExpression shapes(QStringLiteral(
        R"(^(\d{3}-\d\d-\d{4}|\d{3}\.\d{3}\.\d{3}-\d\d|[A-Z]{2} ?(\d\d ?){3}[A-D]|\d\d ?\d{6} ?[A-Z] ?\d{3})$)"));
    static const QRegularExpression digitGroups(QStringLiteral(R"(^[\d -]+$)"));
    const QString code = removeSeparators(value);
    if (!digitGroups.match(value).hasMatch()) {
        return shapes.match(value).hasMatch() || isSpanishId(code);
    }
    const bool isFrenchNir =
        code.size() == 15 && 97 - computeModulo97(code.first(13)) == code.last(2).toInt();
    return isFrenchNir || shapes.match(value).hasMatch() ||
           (code.size() == 11 && (isTurkishId(code) || isBrazilianCpf(code) || isGermanTaxId(code)));
}

bool isPhoneNumber(const QString& value) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^((\+|0 ?\(?[1-9]|\(\d{2,5}\))[\d ()./-]+|\d{3}[ .-]\d{3}[ .-]\d\d ?\d\d)$)"));
    const qsizetype digitCount = removeSeparators(value).size();
    return digitCount >= 10 && digitCount <= 15 && pattern.match(value).hasMatch();
}

} // namespace attrition::workforce
