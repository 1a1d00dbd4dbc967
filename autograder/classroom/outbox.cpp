#include "classroom/outbox.hpp"

#include "core/bytes.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "lms/download.hpp"
#include "report/report.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::classroom {
namespace {

/// Safe and distinct on any file system, even one that ignores capitals.
std::string fileNameFor(const std::string& id) {
    std::string name = lowercase(truncated(id, 80));
    const auto isUnsafe = [](unsigned char letter) { return letter < 0x80 && !std::isalnum(letter) && letter != '-'; };
    std::ranges::replace_if(name, isUnsafe, '_');
    return name == id ? name : name + '-' + store::digestOf(id).substr(0, 8);
}

} // namespace

Outbox::Outbox(fs::path folder, store::Store& store, Marker& marker, runner::Examples examples)
    : m_folder(std::move(folder)), m_store(store), m_marker(marker), m_examples(examples),
      m_blankPage(store::digestOf(report::toHtml({}) + toBytes(examples))) {}

std::string Outbox::writeFeedback(runner::Grade grade, const intake::Submission& submission, const Standing& standing) {
    std::string path = "feedback/" + fileNameFor(grade.student) + ".html";
    const report::Award award{lms::labelOf(standing.id, standing.name), standing.score,
                              standing.status == Status::Excused};
    const std::string heading =
        fmt::format("{} {} {} {}", grade.title, award.student, award.score.value_or(-1.0), award.isExcused);
    const std::string digest =
        store::digestOf(m_blankPage + m_marker.digestOf(submission) + heading + report::toJson(grade));
    // With its size, because a power cut can leave a new file empty.
    const auto state = [&] {
        std::error_code error;
        return fmt::format("{} {}", digest, fs::file_size(m_folder / path, error));
    };
    if (m_store.fact(path) == state()) return path;
    m_store.note(path, "");
    m_marker.addExamples(grade, submission, m_examples);
    writeFile(m_folder / path, report::toAwardHtml(runner::forStudent(std::move(grade)), award));
    m_store.note(path, state());
    return path;
}

std::optional<std::string> Outbox::writeTable(const std::string& name, const std::string& bytes) {
    const fs::path file = m_folder / name;
    const auto factAbout = [&](const std::string& contents) { return name + ' ' + store::digestOf(contents); };
    m_store.note(factAbout(bytes), "written");
    std::optional<std::string> remark;
    if (const std::string before = fs::exists(file) ? readBytes(file) : bytes;
        m_store.fact(factAbout(before)).empty()) {
        const std::string aside =
            fmt::format("{}-edited-{}.csv", file.stem().string(), store::digestOf(before).substr(0, 6));
        writeFile(m_folder / aside, before);
        remark = fmt::format(
            "{} had been edited, and is kept as {}. Only changes in the policy file carry over to a regrade.", name,
            aside);
    }
    writeFile(file, bytes);
    return remark;
}

} // namespace fulcrum::classroom
