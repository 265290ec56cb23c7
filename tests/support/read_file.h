#pragma once

#include <QFile>

#include <stdexcept>

namespace attrition::test {

// Returns the whole content of `path`. Throws if the file cannot be opened.
inline QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error(("cannot open " + path + ": " + file.errorString()).toStdString());
    }
    return file.readAll();
}

} // namespace attrition::test
