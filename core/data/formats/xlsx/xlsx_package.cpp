#include "core/data/formats/xlsx/xlsx_package.h"

#include "core/data/formats/import_limits.h"
#include "core/data/formats/workbook.h"

#include <QIODevice>
#include <QUrl>

#include <zip.h>

namespace attrition::data {
namespace {

// Fails the read, which invalidates the XML, on cancellation or if the entry exceeds its declared size.
class ZipEntryDevice : public QIODevice {
public:
    ZipEntryDevice(zip_file_t* file, std::uint64_t size, const TaskContext& context)
        : file_(file, zip_fclose), size_(size), context_(context) {
        QIODevice::open(ReadOnly);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }
    [[nodiscard]] double getProgress() const {
        return static_cast<double>(bytesRead_) / static_cast<double>(size_ + 1);
    }

protected:
    qint64 readData(char* data, qint64 maxSize) override {
        const zip_int64_t byteCount = hasFailed_ || context_.stopToken.stop_requested()
                                          ? -1
                                          : zip_fread(file_.get(), data, static_cast<zip_uint64_t>(maxSize));
        bytesRead_ += byteCount > 0 ? static_cast<std::uint64_t>(byteCount) : 0;
        hasFailed_ = byteCount < 0 || bytesRead_ > size_;
        return hasFailed_ ? -1 : byteCount;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
    std::uint64_t size_;
    const TaskContext& context_;
    std::uint64_t bytesRead_ = 0;
    bool hasFailed_ = false;
};

zip_t* openZipArchive(const QByteArray& bytes) {
    zip_source_t* source =
        zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (archive == nullptr) {
        zip_source_free(source);
        throwCorruptWorkbookError();
    }
    return archive;
}

// Part names are case-insensitive URIs. Writers disagree on percent-encoding, and some use backslashes.
QString normalizePartName(const QString& name) {
    const QString normalized = QUrl::fromPercentEncoding(name.toUtf8()).replace(u'\\', u'/').toLower();
    return normalized.mid(normalized.startsWith(u'/') ? 1 : 0);
}

} // namespace

XlsxPackage::XlsxPackage(const QByteArray& bytes) : archive_(openZipArchive(bytes), zip_discard) {
    std::uint64_t remainingBytes = limits::getMaxExpandedBytes(static_cast<std::uint64_t>(bytes.size()));
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(archive_.get(), static_cast<zip_uint64_t>(index), 0, &entry);
        if (entry.size > remainingBytes) {
            throwExpansionLimitError();
        }
        remainingBytes -= entry.size;
        entryIndexByName_.insert(normalizePartName(QString::fromUtf8(entry.name)), entry.index);
    }
}

bool XlsxPackage::hasPart(const QString& partName) const {
    return entryIndexByName_.contains(normalizePartName(partName));
}

std::uint64_t XlsxPackage::getPartSize(const QString& partName) const {
    zip_stat_t entry{};
    if (hasPart(partName)) {
        zip_stat_index(archive_.get(), entryIndexByName_[normalizePartName(partName)], 0, &entry);
    }
    return entry.size;
}

void XlsxPackage::visitElements(const QString& partName, const TaskContext& context,
                                const std::function<bool(QXmlStreamReader&)>& visitor) const {
    zip_file_t* file =
        hasPart(partName) ? zip_fopen_index(archive_.get(), entryIndexByName_[normalizePartName(partName)], 0)
                          : nullptr;
    if (file == nullptr) {
        throwCorruptWorkbookError();
    }
    ZipEntryDevice device(file, getPartSize(partName), context);
    QXmlStreamReader xml(&device);
    for (std::size_t tokenCount = 0; !xml.atEnd();) {
        // A valid workbook has no DTD, and entity expansion could exceed the size limits.
        if (xml.readNext() == QXmlStreamReader::DTD) {
            throwCorruptWorkbookError();
        }
        if (xml.isStartElement() && !visitor(xml)) {
            return;
        }
        if (++tokenCount % 512 == 0) {
            context.reportProgress(device.getProgress());
        }
    }
    context.throwIfCancelled();
    if (xml.hasError() || device.hasFailed()) {
        throwCorruptWorkbookError();
    }
}

} // namespace attrition::data
