#include "core/data/formats/xls/compound_file.h"

#include "core/data/formats/workbook.h"

#include <gsf/gsf-infile-msole.h>
#include <gsf/gsf-infile.h>
#include <gsf/gsf-input-memory.h>
#include <gsf/gsf-utils.h>

#include <mutex>

namespace attrition::data {
namespace {

template <typename Object>
using GsfPointer = std::unique_ptr<Object, decltype([](void* object) { g_object_unref(object); })>;

// Suppresses libgsf's log output on corrupt files, which would duplicate the UserError.
void initializeGsf() {
    gsf_init();
    for (const char* domain : {"libgsf", "libgsf:msole"}) {
        g_log_set_handler(
            domain, G_LOG_LEVEL_MASK, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    }
}

QByteArray readGsfStream(GsfInput* stream, qsizetype maxBytes) {
    if (stream == nullptr || gsf_input_size(stream) > maxBytes) {
        throwCorruptWorkbookError();
    }
    QByteArray bytes(gsf_input_size(stream), 0);
    if (gsf_input_read(stream, bytes.size(), reinterpret_cast<guint8*>(bytes.data())) == nullptr) {
        throwCorruptWorkbookError();
    }
    return bytes;
}

} // namespace

std::optional<QByteArray> readCompoundFileStream(const QByteArray& file, QStringView name) {
    static std::once_flag initFlag;
    std::call_once(initFlag, initializeGsf);
    const GsfPointer<GsfInput> input(
        gsf_input_memory_new(reinterpret_cast<const guint8*>(file.constData()), file.size(), FALSE));
    const GsfPointer<GsfInfile> rootStorage(gsf_infile_msole_new(input.get(), nullptr));
    if (!rootStorage) {
        throwCorruptWorkbookError();
    }
    const int streamCount = gsf_infile_num_children(rootStorage.get());
    for (int index = 0; index < streamCount; ++index) {
        if (name.compare(QString::fromUtf8(gsf_infile_name_by_index(rootStorage.get(), index)),
                         Qt::CaseInsensitive) == 0) {
            const GsfPointer<GsfInput> stream(gsf_infile_child_by_index(rootStorage.get(), index));
            return readGsfStream(stream.get(), file.size());
        }
    }
    return std::nullopt;
}

} // namespace attrition::data
