#include "ui/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace attrition::ui::common {

Language getSystemLanguage() {
    return QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Turkish
               ? Language::Turkish
               : Language::English;
}

QString getLanguageCode(Language language) {
    return language == Language::Turkish ? QStringLiteral("tr") : QStringLiteral("en");
}

std::optional<Language> parseLanguageCode(const QString& code) {
    for (const Language language : {Language::English, Language::Turkish}) {
        if (code == getLanguageCode(language)) {
            return language;
        }
    }
    return std::nullopt;
}

void installLanguage(Language language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English) {
        const QLocale systemLocale = QLocale::system();
        QLocale::setDefault(systemLocale.language() == QLocale::English
                                ? systemLocale
                                : QLocale(QLocale::English, QLocale::UnitedKingdom));
        return;
    }
    QLocale::setDefault(QLocale(QLocale::Turkish, QLocale::Turkey));
    const QString qtTranslationPath =
        QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QStringLiteral("/qtbase_tr.qm");
    for (const QString& path : {qtTranslationPath, QStringLiteral(":/i18n/attrition_lab_tr.qm")}) {
        auto* translator = new QTranslator(application);
        if (translator->load(path)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

Language getInstalledLanguage() {
    return QLocale().language() == QLocale::Turkish ? Language::Turkish : Language::English;
}

} // namespace attrition::ui::common
