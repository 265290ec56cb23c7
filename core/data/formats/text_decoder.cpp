#include "core/data/formats/text_decoder.h"

#include "core/data/parsing/cell_text.h"

#include <QRegularExpression>

#include <iconv.h>
#include <uchardet.h>

#include <memory>

namespace attrition::data {
namespace {

constexpr std::size_t encodingSampleBytes = std::size_t{1} << 17U;

// uchardet is too slow for a large file, and only non-ASCII lines affect its result.
std::string sampleNonAsciiLines(std::string_view bytes) {
    std::string lines;
    while (lines.size() < encodingSampleBytes) {
        const auto position =
            static_cast<std::size_t>(std::ranges::find_if(bytes, isNonAscii) - bytes.begin());
        if (position == bytes.size()) {
            break;
        }
        const std::size_t begin = std::max(bytes.find_last_of("\r\n", position) + 1,
                                           position - std::min(position, encodingSampleBytes));
        const std::string_view line = bytes.substr(
            begin, std::min(bytes.find_first_of("\r\n", position) - begin, 2 * encodingSampleBytes - 1) + 1);
        lines += line;
        bytes.remove_prefix(begin + line.size());
    }
    return lines;
}

QString detectEncoding(const QByteArray& bytes) {
    const std::string sample =
        sampleNonAsciiLines({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    // uchardet reports UTF-8 only after six multibyte characters, and a file may have only one (Maaş), so a
    // short sample is repeated.
    for (int pass = 0; pass < (sample.size() < encodingSampleBytes / 2 ? 6 : 1); ++pass) {
        uchardet_handle_data(detector.get(), sample.data(), sample.size());
    }
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get())).toUpper();
    return name.isEmpty() || name == u"ASCII" ? QStringLiteral("UTF-8") : name;
}

// The code page that HTML or XML declares. Exports often declare one and then write UTF-8, or the reverse.
std::optional<QString> findDeclaredCodePage(const QByteArray& bytes) {
    static const QRegularExpression declarationPattern(
        QStringLiteral(R"(^\s*<.*?\b(?:charset|encoding)=["']?((?:windows|iso-8859)-\d+))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = declarationPattern.match(QString::fromLatin1(bytes.left(4096)));
    return match.hasMatch() && !bytes.isValidUtf8() ? std::optional(match.captured(1).toUpper())
                                                    : std::nullopt;
}

// Like browsers, use the supersets that Windows writes.
QString getWindowsSuperset(const QString& encoding) {
    constexpr std::pair<QStringView, QStringView> supersets[] = {{u"ISO-8859-1", u"WINDOWS-1252"},
                                                                 {u"ISO-8859-9", u"WINDOWS-1254"},
                                                                 {u"EUC-KR", u"UHC"},
                                                                 {u"SHIFT_JIS", u"CP932"}};
    const auto* found = std::ranges::find(supersets, encoding, &std::pair<QStringView, QStringView>::first);
    return found == std::end(supersets) ? encoding : found->second.toString();
}

// Replaces each invalid code unit with U+FFFD.
void convertToUtf8(const QByteArray& bytes, DecodedText& decoded, const TaskContext& context) {
    const iconv_t descriptor = iconv_open("UTF-8", decoded.encoding.toLatin1().constData());
    if (reinterpret_cast<std::intptr_t>(descriptor) == -1) {
        throw UserError(Message("Import", "The encoding “%1” is not known. Choose another, such as UTF-8 or "
                                          "windows-1254.")
                            .arg(decoded.encoding));
    }
    const std::unique_ptr<void, decltype(&iconv_close)> converter(descriptor, iconv_close);
    const std::size_t codeUnitSize =
        decoded.encoding.startsWith(u"UTF-16") ? 2 : (decoded.encoding.startsWith(u"UTF-32") ? 4 : 1);
    constexpr qsizetype maxChunkSize = qsizetype{1} << 16;
    std::string chunk(static_cast<std::size_t>(std::min(4 * bytes.size() + 16, maxChunkSize)), '\0');
    const auto convertChunk = [&](char** input, std::size_t* inputSize) {
        char* output = chunk.data();
        std::size_t outputSize = chunk.size();
        const bool isValid =
            iconv(descriptor, input, inputSize, &output, &outputSize) != std::size_t(-1) || errno == E2BIG;
        decoded.utf8.append(chunk.data(), output - chunk.data());
        return isValid;
    };
    decoded.utf8.reserve(bytes.size());
    char* input = const_cast<char*>(bytes.constData()); // iconv does not write to it
    for (auto remainingSize = static_cast<std::size_t>(bytes.size()); remainingSize > 0;) {
        context.throwIfCancelled();
        if (!convertChunk(&input, &remainingSize)) {
            const std::size_t skippedSize = std::min(codeUnitSize, remainingSize);
            input += skippedSize;
            remainingSize -= skippedSize;
            decoded.utf8.append("\uFFFD");
            decoded.hasInvalidBytes = true;
        }
    }
    convertChunk(nullptr, nullptr); // flushes a letter that was held back for a combining mark
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, const std::optional<QString>& encoding,
                       const TaskContext& context) {
    DecodedText decoded;
    if (encoding) {
        decoded.encoding = encoding->toUpper();
    } else {
        const std::optional<QString> codePage = findDeclaredCodePage(bytes);
        decoded.encoding = getWindowsSuperset(codePage ? *codePage : detectEncoding(bytes));
    }
    if (decoded.encoding == u"UTF-8" && bytes.isValidUtf8()) {
        decoded.utf8 = bytes; // shared, not copied
    } else {
        convertToUtf8(bytes, decoded, context);
    }
    if (decoded.utf8.startsWith("\xEF\xBB\xBF")) {
        decoded.utf8.remove(0, 3);
    }
    return decoded;
}

} // namespace attrition::data
