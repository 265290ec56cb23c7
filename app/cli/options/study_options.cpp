#include "app/cli/options/study_options.h"

#include "core/storage/encryption.h"
#include "core/storage/study_file.h"

#include <QFile>
#include <QTextStream>

namespace attrition::cli {

void addPasswordOption(CommandLine& commandLine) {
    commandLine.addOption("password-file", "FILE",
                          "Its first line encrypts a study that is saved, and decrypts one that is read.");
}

QString readPasswordOption(const CommandLine& commandLine) {
    if (!commandLine.hasOption("password-file")) {
        return {};
    }
    QFile file(commandLine.getValue("password-file"));
    if (!file.open(QIODevice::ReadOnly)) {
        throw UserError(Message("Command", "The password file “%1” cannot be read: %2.")
                            .arg(file.fileName())
                            .arg(file.errorString()));
    }
    QString password = QTextStream(&file).readLine();
    // Undecodable bytes would all become the same character.
    if (password.isEmpty() || password.contains(QChar::ReplacementCharacter)) {
        throw UserError(Message("Command", "The first line of the password file “%1” is empty or not UTF-8.")
                            .arg(file.fileName()));
    }
    return password;
}

study::Study openStudyArgument(const CommandLine& commandLine, const QString& password) {
    try {
        return storage::openStudy(commandLine.getArgument(0), password);
    } catch (const storage::PasswordError& error) {
        if (!password.isEmpty()) {
            throw;
        }
        throw UserError(Message("Command", "%1 Give it with --password-file FILE.").arg(error.message()));
    }
}

} // namespace attrition::cli
