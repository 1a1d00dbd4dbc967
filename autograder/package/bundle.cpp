#include "package/bundle.hpp"

#include "assignment/solution.hpp"
#include "core/diagnostic.hpp"
#include "core/disk.hpp"
#include "intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

namespace fs = std::filesystem;

namespace fulcrum::package {

void Bundle::addFile(const std::string& path, const fs::path& file) {
    files[path] = {readBytes(file), (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none};
}

void Bundle::addFolder(const std::string& prefix, const fs::path& folder,
                       const std::function<bool(const std::string&)>& wants) {
    for (const std::string& path : listFiles(folder)) {
        if (wants(path) && !assignment::isBackup(path)) addFile(prefix + path, folder / path);
    }
}

std::string Bundle::packed(const std::string& name) const {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status >= ARCHIVE_WARN) return;
        throw InputError(
            Diagnostic{std::string("cannot make this archive: ") + archive_error_string(writer.get()), {name}});
    };
    const auto append = [](archive*, void* text, const void* block, std::size_t length) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(block), length);
        return static_cast<la_ssize_t>(length);
    };
    check(archive_write_set_format_filter_by_ext(writer.get(), name.c_str()));
    check(archive_write_set_bytes_in_last_block(writer.get(), 1));
    check(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [path, file] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (file.isProgram ? 0755 : 0644));
        archive_entry_set_size(entry.get(), std::ssize(file.bytes));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), file.bytes.data(), file.bytes.size()));
    }
    check(archive_write_close(writer.get()));
    return bytes;
}

void Bundle::write(const fs::path& out) const {
    if (intake::isArchiveName(out.string())) return writeFile(out, packed(out.string()));
    if (fs::exists(out) && !(fs::is_directory(out) && fs::is_empty(out))) {
        throw InputError(Diagnostic{
            "this is already there", {out.string()}, "delete it or choose another --out; nothing was changed"});
    }
    for (const auto& [path, file] : files) {
        writeFile(out / path, file.bytes);
        if (file.isProgram)
            fs::permissions(out / path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add);
    }
}

} // namespace fulcrum::package
