#include "core/bytes.hpp"
#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/refusal.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace fulcrum {
namespace {

using namespace std::string_view_literals;
using support::refusal;
using support::ScratchFolder;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Decode, EveryMarkedEncodingGivesTheSameText) {
    for (const std::string_view bytes : {"a\xC3\xA9\n"sv, "\xEF\xBB\xBF\x61\xC3\xA9\r\n"sv,
                                         "\xFF\xFE\x61\0\xE9\0\r\0\n\0"sv, "\xFE\xFF\0a\0\xE9\0\r"sv}) {
        EXPECT_EQ(decodeText(bytes), "a\u00E9\n");
    }
    EXPECT_EQ(decodeText({}), "");
}

TEST(Decode, AWindows1252ByteDoesNotSwallowWhatFollows) {
    EXPECT_EQ(decodeText("caf\xE9\n\xF4*/\xE0\""), "caf\uFFFD\n\uFFFD*/\uFFFD\"");
}

TEST(Disk, WritingMakesFoldersAndLeavesNoDraft) {
    const ScratchFolder folder;
    writeFile(folder.path() / "a/b.bin", "a longer, older text");
    writeFile(folder.path() / "a/b.bin", "x\0\r\n"sv);
    EXPECT_EQ(readBytes(folder.path() / "a/b.bin"), "x\0\r\n"sv);
    EXPECT_THAT(listFiles(folder.path()), ElementsAre("a/b.bin"));
}

TEST(Disk, WritingGoesThroughALink) {
    const ScratchFolder folder;
    const std::filesystem::path target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder.path() / "link");
    writeFile(folder.path() / "link", "new");
    EXPECT_EQ(readBytes(target), "new");
}

TEST(Disk, FailuresNameTheFileAndTheCause) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("big.mis", std::string(1001, ' '));
    EXPECT_EQ(readText(file, 1001).size(), 1001);
    EXPECT_THAT(refusal([&] { readText(file, 1000); }),
                HasSubstr("big.mis: error: the file has 1,001 bytes; the limit is 1,000"));
    EXPECT_THAT(refusal([&] { readText(folder.path() / "gone"); }),
                HasSubstr("gone: error: cannot read this file: No such file"));
    EXPECT_THAT(refusal([&] { readText(folder.path()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal([&] { writeFile(file / "below", ""); }),
                HasSubstr("below: error: cannot write this file: Not a directory"));
}

TEST(Disk, ListsAreSortedAndSkipHiddenEntries) {
    const ScratchFolder folder;
    for (const char* name : {"z.as", "b/c.as", ".git/config", "b/.swap", "a/d.as"}) folder.write(name, "");
    EXPECT_THAT(listFiles(folder.path()), ElementsAre("a/d.as", "b/c.as", "z.as"));
    EXPECT_THAT(listFolders(folder.path()), ElementsAre("a", "b"));
    EXPECT_THAT(listFiles(folder.path() / "gone"), ElementsAre());
}

TEST(FileSource, AMountStandsForAFolder) {
    const ScratchFolder folder;
    folder.write("game/commoner.as", "own");
    folder.write("library/util.as", "shared\r\n");
    DiskFiles files(folder.path() / "game");
    files.mount("common", folder.path() / "library");
    EXPECT_EQ(files.read("common/util.as"), "shared\n");
    EXPECT_EQ(files.read("commoner.as"), "own");
    EXPECT_FALSE(files.read("common"));
    EXPECT_THAT(files.list("common"), ElementsAre("common/util.as"));
}

TEST(FileSource, AMissingFileSuggestsANearMiss) {
    const MemoryFiles files(TextFiles{{"data/crypt.mis", ""}, {"database.as", ""}});
    EXPECT_THAT(files.list("data"), ElementsAre("data/crypt.mis"));
    EXPECT_THAT(refusal([&] { files.require("data/Crypt.mis"); }), HasSubstr("did you mean 'data/crypt.mis'?"));
}

TEST(FileSource, APathIsRelativeToTheFileThatNamesIt) {
    EXPECT_EQ(resolvePath("server/main.as", "ai\\ghoul.as"), "server/ai/ghoul.as");
    EXPECT_EQ(resolvePath("server/main.as", "../data/./a.mis"), "data/a.mis");
    EXPECT_EQ(resolvePath("server/main.as", "common/util.as"), "common/util.as");
}

TEST(FileSource, APathCannotLeaveTheProject) {
    for (const char* name :
         {"/outside.as", "../../outside.as", "..\\..\\outside.as", "C:\\a.as", "common/../../a.as"}) {
        EXPECT_THAT(refusal([&] { resolvePath("server/main.as", name); }), HasSubstr("is outside")) << name;
    }
}

struct Parcel {
    bool flag = false;
    std::vector<std::string> names;
    std::map<int, std::optional<double>> scores;
    std::variant<int, std::string> choice;

    bool operator==(const Parcel&) const = default;
    void serialize(auto& archive) { archive(flag, names, scores, choice); }
};

TEST(Bytes, TheLayoutIsLittleEndianWith32BitLengths) {
    EXPECT_EQ(toBytes(std::vector<std::int16_t>{0x0102, -1}), "\2\0\0\0\2\1\xFF\xFF"sv);
}

TEST(Bytes, OnlyTheWholeMessageIsAccepted) {
    const Parcel parcel{true, {"a", ""}, {{1, 0.1}, {2, std::nullopt}}, "text"};
    const std::string bytes = toBytes(parcel);
    EXPECT_TRUE(fromBytes<Parcel>(bytes) == parcel);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(fromBytes<Parcel>(bytes.substr(0, size)), MalformedBytes) << size;
    }
    EXPECT_THROW(fromBytes<Parcel>(bytes + 'x'), MalformedBytes);
}

TEST(Bytes, AFalseLengthOrKindIsRefused) {
    EXPECT_THROW(fromBytes<std::vector<Parcel>>("\xFF\xFF\xFF\xFF"), MalformedBytes);
    EXPECT_THROW(fromBytes<decltype(Parcel::choice)>("\2"), MalformedBytes);
}

} // namespace
} // namespace fulcrum
