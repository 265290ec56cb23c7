#include "core/data/formats/markup/markup_parser.h"

#include "core/data/formats/workbook.h"

#include <libxml/HTMLparser.h>

#include <charconv>
#include <mutex>

namespace attrition::data {
namespace {

std::string_view getLocalName(const xmlChar* qualifiedName) {
    const std::string_view name(reinterpret_cast<const char*>(qualifiedName));
    return name.substr(name.find(':') + 1);
}

struct SaxState {
    MarkupHandler& handler;
    const TaskContext& context;
    std::exception_ptr error;
};

// An exception must not unwind through libxml2, so it stops the parser and is rethrown afterwards.
void dispatchSaxEvent(void* userData, const auto& action) {
    auto* parser = static_cast<xmlParserCtxt*>(userData);
    SaxState& state = *static_cast<SaxState*>(parser->_private);
    if (state.error) {
        return;
    }
    try {
        state.context.throwIfCancelled();
        // libxml2 searches the open elements at each end tag, which is quadratic without a limit.
        constexpr int maxDepth = 1'000;
        if (parser->nameNr > maxDepth) {
            throwCorruptWorkbookError();
        }
        action(state.handler);
    } catch (...) {
        state.error = std::current_exception();
        xmlStopParser(parser);
    }
}

// It has no callbacks that declare or resolve entities, so nothing outside `text` is ever loaded.
xmlSAXHandler makeSaxHandler(MarkupSyntax syntax) {
    xmlSAXHandler sax{};
    sax.startElement = [](void* parser, const xmlChar* name, const xmlChar** attributes) {
        dispatchSaxEvent(parser, [&](MarkupHandler& handler) {
            handler.startElement(getLocalName(name), MarkupAttributes(attributes));
        });
    };
    sax.endElement = [](void* parser, const xmlChar* name) {
        dispatchSaxEvent(parser, [&](MarkupHandler& handler) { handler.endElement(getLocalName(name)); });
    };
    sax.characters = sax.ignorableWhitespace = [](void* parser, const xmlChar* text, int size) {
        dispatchSaxEvent(parser, [&](MarkupHandler& handler) {
            handler.appendText({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
        });
    };
    if (syntax == MarkupSyntax::Html) {
        sax.cdataBlock = [](void*, const xmlChar*, int) {}; // scripts and style sheets
    } else {
        sax.internalSubset = [](void* parser, const xmlChar*, const xmlChar*, const xmlChar*) {
            dispatchSaxEvent(parser, [](MarkupHandler&) { throwCorruptWorkbookError(); });
        };
    }
    return sax;
}

} // namespace

std::string_view MarkupAttributes::getValue(std::string_view name) const {
    for (const xmlChar** pair = pairs_; pair != nullptr && pair[0] != nullptr; pair += 2) {
        if (pair[1] != nullptr && getLocalName(pair[0]) == name) {
            return reinterpret_cast<const char*>(pair[1]);
        }
    }
    return {};
}

std::uint32_t MarkupAttributes::getInteger(std::string_view name, std::uint32_t defaultValue,
                                           std::size_t maxValue) const {
    const std::string_view text = getValue(name);
    std::uint32_t value = defaultValue;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return static_cast<std::uint32_t>(std::min<std::size_t>(value, maxValue));
}

void parseMarkup(std::string_view text, MarkupSyntax syntax, MarkupHandler& handler,
                 const TaskContext& context) {
    static std::once_flag initFlag;
    std::call_once(initFlag, xmlInitParser);
    if (!std::in_range<int>(text.size())) {
        throwCorruptWorkbookError();
    }
    const bool isHtml = syntax == MarkupSyntax::Html;
    const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(
        isHtml ? htmlNewParserCtxt() : xmlNewParserCtxt(), xmlFreeParserCtxt);
    if (!parser) {
        throw std::bad_alloc();
    }
    SaxState state{handler, context};
    parser->_private = &state;
    *parser->sax = makeSaxHandler(syntax);
    // XML_PARSE_NOENT expands &amp; in attribute values.
    const int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_HUGE |
                        XML_PARSE_IGNORE_ENC | (isHtml ? 0 : XML_PARSE_NOENT);
    xmlFreeDoc((isHtml ? htmlCtxtReadMemory : xmlCtxtReadMemory)(
        parser.get(), text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", options));
    if (state.error) {
        std::rethrow_exception(state.error);
    }
    if (parser->errNo == XML_ERR_NO_MEMORY) {
        throw std::bad_alloc();
    }
    if (!isHtml && parser->wellFormed == 0) {
        throwCorruptWorkbookError();
    }
}

} // namespace attrition::data
