#include "script/catalog/string_constants.hpp"

#include <string>

namespace fulcrum::script {
namespace {

class StringConstants final : public asIStringFactory {
public:
    const void* GetStringConstant(const char* data, asUINT length) override { return new std::string(data, length); }

    int ReleaseStringConstant(const void* constant) override {
        delete static_cast<const std::string*>(constant);
        return asSUCCESS;
    }

    int GetRawStringData(const void* constant, char* data, asUINT* length) const override {
        const auto& text = *static_cast<const std::string*>(constant);
        if (length) *length = static_cast<asUINT>(text.size());
        if (data) text.copy(data, text.size());
        return asSUCCESS;
    }
};

} // namespace

asIStringFactory& stringConstants() {
    static StringConstants factory;
    return factory;
}

} // namespace fulcrum::script
