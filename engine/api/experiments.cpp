// What goes into a run and what comes out: parameters, data files and metrics.

#include "api/runtime.hpp"
#include "api/strings.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "script/heap/container.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::api {
namespace {

using Text = const std::string&;

template <class Value>
Value readParameter(Parameter parameter, Value otherwise, const auto& convert) {
    Runtime& runtime = Runtime::current();
    const std::string* given = runtime.givenValue(parameter.name);
    try {
        Value value = given ? convert(*given) : otherwise;
        parameter.value = fmt::format("{}", value);
        runtime.declare(std::move(parameter));
        return value;
    } catch (const InputError& error) {
        runtime.refuseCall({fmt::format("--set {}: {}", parameter.name, error.what()), {}, error.diagnostic().hint});
    }
}

template <class Number, Number (*parse)(Text)>
Number readNumber(Text name, Number otherwise, Number least, Number most) {
    const Parameter::Kind kind = std::is_integral_v<Number> ? Parameter::Kind::Integer : Parameter::Kind::Number;
    return readParameter({name, kind, {}, 1.0 * least, 1.0 * most}, otherwise, [&](Text text) {
        const Number number = parse(text);
        if (number < least || number > most) throw InputError(fmt::format("it must be from {} to {}", least, most));
        return number;
    });
}

std::string readChoice(Text name, const script::Array& options) {
    const auto choices = options.toVector<std::string>();
    if (choices.empty()) throw InputError("there is nothing to choose from");
    return readParameter({name, Parameter::Kind::Choice, {}, 0, 0, choices}, choices.front(), [&](Text text) {
        if (std::ranges::find(choices, text) != choices.end()) return text;
        throw InputError(fmt::format("'{}' is not one of the choices", text), suggestOrList(text, choices));
    });
}

/// Only choices: a script that could set text could name any file, and then read it.
void choose(Text name, Text value) {
    Runtime& runtime = Runtime::current();
    const auto declared = std::ranges::find(runtime.parameters(), name, &Parameter::name);
    if (declared == runtime.parameters().end() || std::ranges::count(declared->choices, value) == 0) {
        throw InputError(fmt::format("no parameter '{}' with the choice '{}' has been read", name, value));
    }
    runtime.setValue(name, value);
}

void addChart(Text title, const script::Array& columns) {
    std::vector<Metrics::Chart>& charts = Runtime::current().metrics().charts;
    if (charts.size() == Metrics::mostCharts || columns.items.size() > Metrics::mostLines) {
        throw InputError(
            fmt::format("there is room for {} plots of {} lines", Metrics::mostCharts, Metrics::mostLines));
    }
    charts.push_back({title, columns.toVector<std::string>()});
}

void record(Text column, Metrics::Value value) {
    Metrics& metrics = Runtime::current().metrics();
    script::chargeItems(metrics.columns.size(), 8);
    metrics.record(column, std::move(value));
}

} // namespace

void bindExperiments(script::Catalog& catalog) {
    catalog.begin("param", "param");
    catalog.function("double number(const string&in name, double otherwise, double low, double high)",
                     "The value of --set name=..., which must be in range; a window shows a slider. Read every "
                     "parameter by the end of main. "
                     "Moving a slider restarts the run, unless the script reads that parameter again in every tick.",
                     readNumber<double, toNumber>);
    catalog.function("int integer(const string&in name, int otherwise, int low, int high)",
                     "The same, for a whole number.", readNumber<int, toInt>);
    catalog.function(
        "bool flag(const string&in name, bool otherwise)", "The same, for true or false.",
        [](Text name, bool otherwise) {
            return readParameter({name, Parameter::Kind::Choice, {}, 0, 0, {"false", "true"}}, otherwise, toFlag);
        });
    catalog.function(
        "string text(const string&in name, const string&in otherwise)", "The same, for text or a file's name.",
        [](Text name, Text otherwise) { return readParameter({name}, otherwise, [](Text text) { return text; }); });
    catalog.function("string choice(const string&in name, const array<string>&in choices)",
                     "The same, for one of a list. The first is the default.", readChoice);
    catalog.function("void choose(const string&in name, const string&in value)",
                     "Changes a choice or a flag for its next reading, so that a key and its button agree.", choose);
    catalog.function("void refuse(const string&in message)",
                     "Ends the run with status 2 and only this message, for a fault in what the user gave.",
                     [](Text message) { Runtime::current().refuseCall({message}); });

    catalog.begin("budget", "budget");
    catalog.function("int64 stepsUsed()", "By this script so far. Compare two readings to ration a search.",
                     [] { return script::Host::current().stepsUsed(script::Host::current().payer()); });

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
    catalog.function("void plot(const string&in title, const array<string>&in columns)",
                     "Adds a live plot of up to six columns, row by row, to the side panel. A sweep plots these too.",
                     addChart);
    catalog.function("void restartPlots()", "The live plots begin again at the next row. The rows themselves are kept.",
                     [] {
                         Metrics& metrics = Runtime::current().metrics();
                         metrics.firstPlotted = metrics.rows.size() - (metrics.isRowOpen ? 1 : 0);
                     });
    catalog.function("void endRow()", "What is recorded next goes in a new row.",
                     [] { Runtime::current().metrics().isRowOpen = false; });
}

} // namespace fulcrum::api
