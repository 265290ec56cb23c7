#include "core/storage/study_file.h"

#include "core/data/file_io/atomic_file.h"
#include "core/data/file_io/checksum.h"
#include "core/storage/encryption.h"
#include "core/storage/format_1.h"
#include "core/storage/require.h"
#include "core/storage/stored_study.h"
#include "core/study/personal_data.h"

#include <QFile>
#include <QtEndian>

namespace attrition::storage {
namespace {

constexpr QByteArrayView studyMagic = "\x89"
                                      "ATTRLAB";
constexpr qsizetype studyHeaderSize = studyMagic.size() + sizeof(quint32);
constexpr qsizetype checksumSize = 32;
// In the version field, so that an earlier program asks for an update.
constexpr quint32 encryptedFlag = 1U << 31;

quint32 readVersionField(QByteArrayView header) {
    return qFromLittleEndian<quint32>(header.data() + studyMagic.size());
}

struct VersionedBody {
    quint32 version = 0;
    QCborValue body;
};

// The checksum is verified before the version, so that corruption is never reported as a later format or a
// wrong password.
VersionedBody parseStudyFile(const QByteArray& bytes, const QString& password, const TaskContext& context) {
    codec::require(bytes.size() >= studyHeaderSize + checksumSize);
    const QByteArrayView header = QByteArrayView(bytes).first(studyHeaderSize);
    const QByteArrayView body = QByteArrayView(bytes).sliced(studyHeaderSize).chopped(checksumSize);
    codec::require(bytes.endsWith(data::computeSha256({header, body}, context)));
    const quint32 version = readVersionField(header) & ~encryptedFlag;
    codec::require(version >= 1);
    if (version > studyFormatVersion) {
        throw UserError(Message(
            "Study",
            "This study was saved by a later version of Attrition Lab. Update the program to open it."));
    }
    const QByteArray cbor = (readVersionField(header) & encryptedFlag) != 0
                                ? decryptBytes(body, password, context)
                                : QByteArray::fromRawData(body.data(), body.size());
    QCborParserError parsed;
    QCborValue stored = QCborValue::fromCbor(cbor, &parsed);
    codec::require(parsed.error == QCborError::NoError);
    return {version, std::move(stored)};
}

} // namespace

void checkStudyPath(const QString& path) {
    data::checkOutputFile({path, studyMagic});
}

void saveStudy(const study::Study& study, const QString& path, const QString& password,
               const TaskContext& context) {
    QByteArray header = studyMagic.toByteArray().append(sizeof(quint32), 0);
    qToLittleEndian(studyFormatVersion | (password.isEmpty() ? 0 : encryptedFlag),
                    header.data() + studyMagic.size());
    QByteArray body = encodeStudy(study::removePersonalData(study)).toCbor();
    context.reportProgress(0.4);
    if (!password.isEmpty()) {
        body = encryptBytes(body, password, context);
    }
    const QByteArray checksum = data::computeSha256({header, body}, context);
    context.reportProgress(0.8);
    data::writeFileAtomically({path, studyMagic, data::FileAccess::OwnerOnly},
                              [&](const data::ByteSink& sink) {
                                  sink(header);
                                  sink(body);
                                  sink(checksum);
                              });
}

study::Study openStudy(const QString& path, const QString& password, const TaskContext& context) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw UserError(
            Message("Study", "The study %1 cannot be opened: %2").arg(path).arg(file.errorString()));
    }
    if (!isStudyFile(path)) {
        throw UserError(Message("Study", "%1 is not an Attrition Lab study.").arg(path));
    }
    auto [version, stored] = parseStudyFile(file.readAll(), password, context);
    if (version < 2) {
        stored = migration::migrateFormat1(stored);
    }
    context.reportProgress(0.6);
    return version < 2 ? study::migratePersonalData(decodeStudy(stored)) : decodeStudy(stored);
}

bool isStudyFile(const QString& path) {
    return data::hasSignature(path, studyMagic);
}

} // namespace attrition::storage
