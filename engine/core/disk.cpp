#include "core/disk.hpp"

#include "core/decode.hpp"
#include "core/file_watch.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <memory>

namespace fs = std::filesystem;

namespace fulcrum {
namespace {

[[noreturn]] void refuse(const fs::path& file, std::string cause) {
    throw InputError(Diagnostic{.message = std::move(cause), .location = {file.string()}});
}

bool isHidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

} // namespace

void requireExisting(const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error)) return;
    if (error) refuse(path, "cannot read this: " + error.message());
    std::vector<std::string> neighbours;
    for (const auto& entry : fs::directory_iterator(path.has_parent_path() ? path.parent_path() : ".", error)) {
        neighbours.push_back(entry.path().filename().string());
    }
    std::ranges::sort(neighbours);
    throw InputError(Diagnostic{
        "there is no such file or folder", {path.string()}, didYouMean(path.filename().string(), neighbours)});
}

void requireFile(const fs::path& file) {
    requireExisting(file);
    if (fs::is_directory(file)) refuse(file, "this is a folder, and a file is needed");
    if (!fs::is_regular_file(file)) refuse(file, "this is not an ordinary file");
}

void requireWritable(const fs::path& file) {
    std::error_code error;
    if (fs::is_directory(file, error)) refuse(file, "cannot write this file: it is a folder");
    fs::path nearest = fs::absolute(file);
    while (!fs::exists(nearest, error) && nearest.has_relative_path()) nearest = nearest.parent_path();
    if (nearest != fs::absolute(file) && !fs::is_directory(nearest, error)) {
        refuse(file, fmt::format("cannot write this file: {} is not a folder", nearest.string()));
    }
    if (access(nearest.c_str(), W_OK) != 0)
        refuse(file, fmt::format("cannot write this file: {}", std::strerror(errno)));
}

std::string readBytes(const fs::path& file, std::uintmax_t maxBytes) {
    FileWatch::noteUse(file);
    std::error_code error;
    if (fs::is_other(file, error)) refuse(file, "this is not an ordinary file");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) refuse(file, "cannot read this file: " + error.message());
    if (size > maxBytes) {
        refuse(file, fmt::format("the file has {} bytes; the limit is {}", withCommas(static_cast<std::int64_t>(size)),
                                 withCommas(static_cast<std::int64_t>(maxBytes))));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        refuse(file, fmt::format("cannot read this file: {}", std::strerror(errno)));
    }
    return bytes;
}

std::string readText(const fs::path& file, std::uintmax_t maxBytes) {
    return decodeText(readBytes(file, maxBytes));
}

void writeFile(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    // Renaming over a link, a pipe or /dev/stdout would replace it.
    const fs::file_status status = fs::symlink_status(file, error);
    const bool inPlace = fs::exists(status) && !fs::is_regular_file(status);
    const fs::path draft = inPlace ? file : fs::path(file.string() + ".part");

    std::ofstream stream(draft, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    error = stream ? std::error_code{} : std::error_code(errno, std::generic_category());
    if (!error && !inPlace) fs::rename(draft, file, error);
    if (!error) return;
    const std::string cause = error.message();
    if (!inPlace) fs::remove(draft, error);
    refuse(file, "cannot write this file: " + cause);
}

std::vector<std::string> listFiles(const fs::path& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         entry != end; entry.increment(error)) {
        if (isHidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error)) {
            paths.push_back(entry->path().lexically_relative(folder).generic_string());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::string> listFolders(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.is_directory(error) && !isHidden(entry.path())) names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

fs::path DiskFiles::locate(const std::string& path) const {
    for (const auto& [name, folder] : m_mounts) {
        if (path == name) return folder;
        if (path.starts_with(name + '/')) return folder / path.substr(name.size() + 1);
    }
    return m_root / path;
}

std::optional<std::string> DiskFiles::read(const std::string& path) const {
    const fs::path file = locate(path);
    std::error_code error;
    if (fs::is_regular_file(file, error) || fs::is_other(file, error)) return readText(file, m_maxBytes);
    FileWatch::noteUse(file); // Creating it may mend an error.
    return std::nullopt;
}

std::vector<std::string> DiskFiles::list(const std::string& folder) const {
    std::vector<std::string> paths = listFiles(locate(folder));
    if (folder.empty()) return paths;
    for (std::string& path : paths) path.insert(0, folder + '/');
    return paths;
}

std::string DiskFiles::displayName(const std::string& path) const {
    const fs::path file = locate(path).lexically_normal();
    const fs::path nearby = file.lexically_relative(fs::current_path());
    return nearby.empty() || *nearby.begin() == ".." ? file.string() : nearby.string();
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void withoutStandardError(const std::function<void()>& work) {
    const auto restore = [](const int* kept) {
        dup2(*kept, STDERR_FILENO);
        close(*kept);
    };
    const int original = dup(STDERR_FILENO);
    const std::unique_ptr<const int, decltype(restore)> guard(&original, restore);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    work();
}

bool wantsColor() {
    const char* refusal = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (!refusal || !*refusal);
}

fs::path programFolder() {
    // Not /proc/self/exe: a grading host may have no /proc.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    static const fs::path folder = fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN))).parent_path();
    return folder;
}

bool isInstalled() {
    return programFolder().filename() == "fulcrum" && programFolder().parent_path().filename() == "libexec";
}

fs::path courseFolder() {
    if (isInstalled()) return programFolder().parent_path().parent_path() / "share/fulcrum";
    const bool isBundle = fs::exists(programFolder() / "scripts");
    return isBundle ? programFolder() : fs::weakly_canonical(programFolder() / FULCRUM_COURSE_FROM_PROGRAM);
}

} // namespace fulcrum
