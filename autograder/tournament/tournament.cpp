#include "tournament/tournament.hpp"

#include "core/csv.hpp"
#include "core/disk.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "lms/download.hpp"
#include "replay/page.hpp"
#include "report/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace fulcrum::tournament {
namespace {

using report::Json;

struct Record {
    std::size_t player = 0;
    Rating rating{};
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;
};

std::vector<Game> scheduleFor(std::size_t players, int rounds) {
    constexpr std::size_t mostGames = 1'000'000;
    const std::size_t count = players * (players - 1) * rounds;
    if (count > mostGames)
        throw InputError(
            fmt::format("that makes {} games, and the limit is {}", withCommas(count), withCommas(mostGames)));
    std::vector<Game> games;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t one = 0; one < players; ++one) {
            for (std::size_t other = one + 1; other < players; ++other)
                games.insert(games.end(), {{one, other}, {other, one}});
        }
    }
    return games;
}

/// Best first.
std::vector<Record> recordsFrom(const std::vector<Game>& games, std::size_t players) {
    std::vector<Record> records;
    for (const Rating& rating : ratingsFrom(games, players))
        records.push_back({records.size(), {std::round(rating.elo), std::round(rating.error)}});
    for (const Game& game : games) {
        for (const auto& [player, score] : {std::pair(game.first, game.score), {game.second, 1 - game.score}}) {
            Record& record = records[player];
            ++(score == 1 ? record.wins : score == 0 ? record.losses : record.draws);
            if (score == 0 && !game.forfeit.empty()) ++record.forfeits;
        }
    }
    std::ranges::stable_sort(records, std::greater(), [](const Record& record) { return record.rating.elo; });
    return records;
}

/// `page` has the title and who is absent.
std::string publish(Json page, const std::vector<Player>& players, const std::vector<Game>& games,
                    const std::filesystem::path& out) {
    std::string csv = "id,name,rating,error,wins,draws,losses,forfeits\n";
    std::string text = "Rating    Won  Drawn   Lost  Forfeited  Player\n";
    std::vector<std::size_t> ranks(players.size());
    for (const Record& record : recordsFrom(games, players.size())) {
        const Player& player = players[record.player];
        ranks[record.player] = page["players"].size();
        page["players"].push_back({{"id", player.id},
                                   {"name", player.name},
                                   {"rating", record.rating.elo},
                                   {"error", record.rating.error},
                                   {"wins", record.wins},
                                   {"draws", record.draws},
                                   {"losses", record.losses},
                                   {"forfeits", record.forfeits}});
        csv += fmt::format("{},{},{},{},{},{},{},{}\n", csvText(player.id), csvText(player.name), record.rating.elo,
                           record.rating.error, record.wins, record.draws, record.losses, record.forfeits);
        text += fmt::format("{:6} {:6} {:6} {:6} {:10}  {}\n", record.rating.elo, record.wins, record.draws,
                            record.losses, record.forfeits, player.name);
    }
    Json& played = page["games"];
    for (const Game& game : games)
        played.push_back({ranks[game.first], ranks[game.second], game.score, game.moves, game.forfeit});
    writeFile(out / "ratings.csv", csv);
    writeFile(out / "leaderboard.html", replay::makePage("tournament.html", report::written(page, -1)));
    return text;
}

} // namespace

std::string hold(const assignment::Assignment& assignment, const Request& request) {
    requireWritable(request.out / "leaderboard.html");
    const Table table(assignment, request.rules);
    const lms::Download download = lms::readDownload(request.download, assignment, {.ignored = request.out});
    Json page{{"format", 1},
              {"fulcrum", FULCRUM_VERSION},
              {"title", assignment.title},
              {"steps", request.rules.steps},
              {"absent", Json::array()}};
    std::vector<Player> players;
    std::string absences;
    for (const lms::Student& student : download.students) {
        Player player{student.id, student.name.empty() ? student.id : student.name, student.read(assignment)};
        if (const std::string objection = table.objectionTo(player); !objection.empty()) {
            page["absent"].push_back({{"id", player.id}, {"name", player.name}, {"reason", objection}});
            absences += fmt::format("{} did not play: {}\n", player.name, objection);
        } else {
            players.push_back(std::move(player));
        }
    }
    for (const std::string& name : download.strays) absences += name + " is no student's\n";
    if (players.size() < 2)
        throw InputError("a tournament needs two players whose code loads", printable(trimmed(absences)));

    std::vector<Game> games = scheduleFor(players.size(), request.rounds);
    std::filesystem::remove(request.out / "leaderboard.html"); // An older one would show the wrong replays.
    std::mutex reporting;
    std::size_t done = 0;
    inParallel(games.size(), request.jobs, [&](std::size_t index) {
        Game& game = games[index];
        const std::uint64_t seed = (request.seed << 32U) + index / 2; // The return game has the same opening.
        const draw::Recording recording = table.play(game, players[game.first], players[game.second], seed);
        writeFile(request.out / "games" / fmt::format("{}.js", index),
                  fmt::format("tournamentReplay({}, \"{}\");\n", index, replay::forPage(recording)));
        const std::lock_guard lock(reporting);
        request.onProgress(++done, games.size());
    });
    return printable(publish(std::move(page), players, games, request.out) + absences);
}

} // namespace fulcrum::tournament
