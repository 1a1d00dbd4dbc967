// What goes into a run and what comes out: parameters, data files and metrics.

#include "api/runtime.hpp"
#include "api/strings.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "script/container.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::api {
namespace {

using Text = const std::string&;

template <class Value>
Value readParameter(Text name, Value otherwise, const auto& convert) {
    Runtime& runtime = Runtime::current();
    const std::string* given = runtime.parameter(name);
    try {
        return given ? convert(*given) : otherwise;
    } catch (const InputError& error) {
        runtime.refuseCall({fmt::format("--set {}: {}", name, error.what()), {}, error.diagnostic().hint});
    }
}

template <class Number, Number (*parse)(Text)>
Number readNumber(Text name, Number otherwise, Number least, Number most) {
    return readParameter(name, otherwise, [&](Text text) {
        const Number number = parse(text);
        if (number < least || number > most) throw InputError(fmt::format("it must be from {} to {}", least, most));
        return number;
    });
}

std::string readChoice(Text name, const script::Array& options) {
    const auto choices = options.toVector<std::string>();
    if (choices.empty()) throw InputError("there is nothing to choose from");
    return readParameter(name, choices.front(), [&](Text text) {
        if (std::ranges::find(choices, text) != choices.end()) return text;
        throw InputError(fmt::format("'{}' is not one of the choices", text), suggestOrList(text, choices));
    });
}

void record(Text column, Metrics::Value value) {
    Metrics& metrics = Runtime::current().metrics();
    script::chargeItems(metrics.columns.size(), 8);
    const std::size_t index = std::ranges::find(metrics.columns, column) - metrics.columns.begin();
    if (index == metrics.columns.size()) metrics.columns.push_back(column);
    if (!std::exchange(metrics.isRowOpen, true)) metrics.rows.emplace_back();
    std::vector<Metrics::Value>& row = metrics.rows.back();
    if (row.size() <= index) row.resize(index + 1);
    row[index] = std::move(value);
}

} // namespace

void bindExperiments(script::Catalog& catalog) {
    catalog.begin("param", "param");
    catalog.function("double number(const string&in name, double otherwise, double least, double most)",
                     "The value of --set name=..., which must be in range. Read every parameter by the end of main.",
                     readNumber<double, toNumber>);
    catalog.function("int integer(const string&in name, int otherwise, int least, int most)",
                     "The same, for a whole number.", readNumber<int, toInt>);
    catalog.function("bool flag(const string&in name, bool otherwise)", "The same, for true or false.",
                     [](Text name, bool otherwise) { return readParameter(name, otherwise, toFlag); });
    catalog.function(
        "string text(const string&in name, const string&in otherwise)", "The same, for text or a file's name.",
        [](Text name, Text otherwise) { return readParameter(name, otherwise, [](Text text) { return text; }); });
    catalog.function("string choice(const string&in name, const array<string>&in choices)",
                     "The same, for one of a list. The first is the default.", readChoice);

    catalog.begin("files", "files");
    catalog.function("string read(const string&in path)",
                     "The text of a file in the game's folder, or of one that the user named in a parameter.",
                     [](Text path) {
                         std::string text = Runtime::current().readFile(path);
                         script::chargeBytes(text.size());
                         return text;
                     });

    catalog.begin("metrics", "metrics");
    catalog.function("void record(const string&in column, double value)",
                     "Fills a cell of the row that --metrics writes next.",
                     [](Text column, double value) { record(column, value); });
    catalog.function("void record(const string&in column, const string&in value)", "The same, for text.",
                     [](Text column, Text value) {
                         script::chargeBytes(value.size());
                         record(column, value);
                     });
    catalog.function("void endRow()", "What is recorded next goes in a new row.",
                     [] { Runtime::current().metrics().isRowOpen = false; });
}

} // namespace fulcrum::api
