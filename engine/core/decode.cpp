#include "core/decode.hpp"

#include "core/text.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace fulcrum {
namespace {

std::string toUtf8(std::string_view bytes, const char* encoding) {
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding).toUTF8String(text);
}

} // namespace

std::string decodeText(std::string_view bytes) {
    std::int32_t markLength = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), &markLength, &status);
    const std::string text = toUtf8(bytes.substr(markLength), marked != nullptr ? marked : "UTF-8");
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string validUtf8(std::string_view text) {
    return toUtf8(text, "UTF-8");
}

std::string oneLine(std::string_view text, std::size_t mostBytes) {
    icu::UnicodeString characters = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
    for (std::int32_t at = 0; at < characters.length(); ++at) {
        const char16_t each = characters[at];
        const bool breaksLine = (U_GET_GC_MASK(each) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
        if (breaksLine || u_hasBinaryProperty(each, UCHAR_BIDI_CONTROL)) characters.setCharAt(at, u' ');
    }
    std::string line;
    return std::string(trimmed(truncated(trimmed(characters.toUTF8String(line)), mostBytes)));
}

} // namespace fulcrum
