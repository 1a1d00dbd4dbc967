#include "../client/fed_replica.hpp"
#include "core/refusal.hpp"

#include "core/bytes.hpp"
#include "replay/file.hpp"
#include "replay/page.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>
#include <zlib.h>

namespace fulcrum::replay {
namespace {

using testing::HasSubstr;

struct Recordings : testing::Test, client::FedReplica {
    draw::Recording everyKind() {
        draw(draw::Line{{{0, 0}, {1.5, -2}}, palette::red, 3, true, true});
        draw(draw::Circle{{1, 2}, 0.25, palette::blue.faded(0.5), palette::ink, 4});
        draw(draw::Area{{{0, 0}, {1, 0}, {0, 1}}, palette::green, palette::none, 1});
        draw(draw::Text{{3, 4}, "d\u00E9j\u00E0 \"vu\"\n</script>", palette::slate, 18, -5});
        draw(draw::Cells{{-1, 1}, 0.5, 2, {palette::sky, palette::none, palette::sky, palette::orange}});
        overlay() = {"Title",
                     "Caption",
                     {{"a", "1"}},
                     {{"b", palette::red}},
                     {"c"},
                     {{"Plot", {{"d", palette::blue, {1, 2.5}}}}},
                     {}};
        deliver();
        Recorder recorder(1'000'000);
        recorder.add(replica, 3);
        return recorder.recording();
    }

    std::string refusalOfBytes(const std::string& bytes) {
        return support::refusal([&] { readRecording(folder.write("a.replay", bytes)); });
    }

    std::filesystem::path gzipped(const std::string& json) const {
        std::filesystem::path file = folder.path() / "a.replay";
        gzFile stream = gzopen(file.c_str(), "wb");
        gzputs(stream, json.c_str());
        gzclose(stream);
        return file;
    }

    support::ScratchFolder folder;
};

TEST_F(Recordings, EveryKindOfFigureSurvivesTheFile) {
    const draw::Recording recording = everyKind();
    ASSERT_EQ(recording.figures.size(), 5U);
    EXPECT_EQ(toBytes(readRecording(folder.write("a.replay", packed(recording)))), toBytes(recording));
}

TEST_F(Recordings, WhatStaysStillIsKeptOnceAndPlaybackShowsEachFrame) {
    Recorder recorder(1'000'000);
    add(client::box(Look::Block, {20, 20}, palette::slate), {});
    const ObjectId mover = add(client::box(Look::Block, {2, 2}, palette::red), {});
    for (int x = 0; x < 8; ++x) {
        move(mover, {1.0 * x, 0});
        deliver();
        recorder.add(replica);
    }
    EXPECT_EQ(recorder.recording().figures.size(), 1 + 8U);
    Playback playback(recorder.recording());
    playback.show(5);
    EXPECT_EQ(playback.replica().tick(), 6);
    EXPECT_EQ(draw::extentOf(playback.replica().serverCanvas().layers().at("").figures.at(1)).center(), (Vec2{5, 0}));
}

TEST_F(Recordings, PastItsLimitItKeepsTheEnd) {
    Recorder recorder(20'000);
    for (int tick = 1; tick <= 2000; ++tick) {
        draw(draw::Circle{{}, 1.0 * tick, palette::red});
        deliver();
        recorder.add(replica);
    }
    const draw::Recording& kept = recorder.recording();
    EXPECT_TRUE(recorder.hasForgotten());
    EXPECT_LT(toBytes(kept).size(), 20'000U);
    EXPECT_EQ(kept.frames.back().tick, 2000);
    for (const auto& frame : kept.frames)
        EXPECT_EQ(std::get<draw::Circle>(kept.figures.at(frame.runs.at(0).first)).radius, frame.tick);
}

TEST_F(Recordings, NumbersThatAreNotFiniteLeaveAValidFile) {
    draw::Recording recording = everyKind();
    recording.figures[1] = draw::Circle{{NAN, HUGE_VAL}, 1, palette::red};
    recording.figures[3] = draw::Text{{}, "\xFF", palette::red};
    EXPECT_EQ(readRecording(folder.write("a.replay", packed(recording))).figures.size(), 5U);
}

TEST_F(Recordings, ACutOffDamagedOrForeignFileIsNamed) {
    const std::string whole = packed(everyKind());
    for (std::size_t size = 2; size < whole.size(); size += 7)
        EXPECT_THAT(refusalOfBytes(whole.substr(0, size)), HasSubstr("cut off"));
    std::string damaged = whole;
    damaged[damaged.size() - 6] ^= 1;
    EXPECT_THAT(refusalOfBytes(damaged), HasSubstr("damaged"));
    EXPECT_THAT(refusalOfBytes(""), HasSubstr("not a recording"));
    EXPECT_THAT(support::refusal([&] { readRecording(gzipped("hello")); }), HasSubstr("not a recording"));
    const std::string deep = R"({"fulcrum":)" + std::string(500'000, '[') + std::string(500'000, ']') + '}';
    EXPECT_THAT(support::refusal([&] { readRecording(gzipped(deep)); }), HasSubstr("nested more than 200 deep"));
}

TEST_F(Recordings, ANewerFormatAsksForAnUpdate) {
    EXPECT_THAT(support::refusal([&] { readRecording(gzipped(R"({"fulcrum": "recording", "format": 2})")); }),
                HasSubstr("has format 2"));
}

TEST_F(Recordings, Format1OpensAndEveryIndexInItIsChecked) {
    const auto withFrames = [&](const std::string& frames) {
        return gzipped(
            R"({"fulcrum": "recording", "format": 1, "title": "T", "figures": [["circle", 1, 2, 3, "#ff000080", "#00000000", 2]],
            "overlays": [{"title": "", "caption": "", "readouts": [], "legend": [], "log": [], "plots": []}], "frames": )" +
            frames + "}");
    };
    EXPECT_EQ(std::get<draw::Circle>(readRecording(withFrames("[[7, 0, [], [0, 1]]]")).figures.at(0)).fill,
              (Color{255, 0, 0, 128}));
    for (const char* frames : {"[]", "[[7, 1, [], []]]", "[[7, 0, [], [0, 2]]]", "[[7, 0, [], [-1, 2]]]",
                               "[[7, 0, [1], []]]", "[7]", "[[1e30, 0, [], []]]", "[[7, 4294967296, [], []]]"}) {
        EXPECT_THAT(support::refusal([&] { readRecording(withFrames(frames)); }), HasSubstr("damaged")) << frames;
    }
}

TEST(Pages, DataCannotEndItsElement) {
    EXPECT_THAT(makePage("replay.html", R"(["</script><!--"])"), HasSubstr(R"(["\u003c/script>\u003c!--"]</script>)"));
}

} // namespace
} // namespace fulcrum::replay
