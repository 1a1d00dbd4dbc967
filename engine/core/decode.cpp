#include "core/decode.hpp"

#include "core/text.hpp"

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

} // namespace fulcrum
