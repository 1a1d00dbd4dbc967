// A population as text, and a saved file of it that is never overwritten unless it can be read:
//
//     population 1          the format's version
//     generation 7
//     members 2
//     1 2 25 Hit(+Hit)      trials in this generation, its record's weight and total, and the genome
//     0 0 0 Hit
//     end

#include "evolution.as"

namespace evolution {

const int formatVersion = 1;
const int maxCount = 1000000000;

string toText(const Population@ population) {
    string written = "population " + formatVersion + "\ngeneration " + population.generation + "\nmembers " +
                     population.members.length() + "\n";
    for (int i = 0; i < population.members.length(); i++) {
        const Organism@ member = population.members[i];
        written += member.trials + " " + text::fixed(member.record.weight, 6) + " " +
                   text::fixed(member.record.total, 6) + " " + member.genome.text() + "\n";
    }
    return written + "end\n";
}

// The latest error, without the script's file and line, which mean nothing to a player.
string causeOfError() {
    const string error = getExceptionInfo();
    return error.substr(error.findFirst(": ") + 2);
}

class Reader {
    int generation;
    array<Organism@> members;
    private array<string>@ lines;
    private int lineNumber;

    // Empty if the text is sound; otherwise what is wrong, and on which line.
    string read(const string&in written, evolve::GenePool@ pool) {
        const bool hasMark = written.length() >= 3 && written.byteAt(0) == 0xEF && written.byteAt(1) == 0xBB &&
                             written.byteAt(2) == 0xBF;
        const string body = written.substr(hasMark ? 3 : 0).trimmed();
        if (body.isEmpty()) return "it is empty";
        @lines = body.split("\n");
        try {
            readLines(pool);
        } catch {
            return "line " + lineNumber + ": " + causeOfError();
        }
        return "";
    }

    private void readLines(evolve::GenePool@ pool) {
        const int version = numberAfter("population", 1);
        if (version > formatVersion) {
            throw("it is of version " + version + ", newer than this game's version " + formatVersion);
        }
        if (lines.last().trimmed() != "end") {
            lineNumber = lines.length();
            throw("it is cut short, for its last line is not 'end'");
        }
        generation = numberAfter("generation", 0);
        const int count = numberAfter("members", 2);
        const int found = lines.length() - lineNumber - 1;
        if (found != count) throw("it promises " + count + " members, but has " + found);
        while (members.length() < count) members.insertLast(readMember(pool));
    }

    private array<string>@ nextWords() {
        return lines[lineNumber++].trimmed().split(" ");
    }

    private int numberAfter(const string&in key, int least) {
        array<string>@ words = nextWords();
        if (words.length() != 2 || words[0] != key) throw("expected '" + key + "' and a number");
        const int number = text::toInt(words[1]);
        if (number < least || number > maxCount) throw("'" + key + "' cannot be " + number);
        return number;
    }

    private Organism@ readMember(evolve::GenePool@ pool) {
        array<string>@ words = nextWords();
        if (words.length() < 4) throw("expected a count of trials, a weight, a total and a genome");
        const int trials = text::toInt(words[0]);
        array<double> amounts;
        while (amounts.length() < 3) {
            amounts.insertLast(text::toNumber(words[0]));
            if (!(amounts.last() >= 0 && amounts.last() <= 1e30)) throw("a count or a total cannot be " + words[0]);
            words.removeAt(0);
        }
        Organism member(pool.parse(text::join(words, " ")), members);
        member.trials = min(trials, maxCount);
        member.turns = member.trials;
        member.record.weight = amounts[1];
        member.record.total = amounts[2];
        return member;
    }
}

// Replaces the members and the generation, and returns "". If the text is faulty it changes nothing, and says why.
string fromText(const string&in written, Population@ population) {
    Reader reader;
    const string fault = reader.read(written, population.pool);
    if (!fault.isEmpty()) return fault;
    population.members = reader.members;
    population.generation = reader.generation;
    @population.champion = null;
    population.meanScore = 0;
    return "";
}

class SaveFile {
    string problem; // The path and the cause, once anything has failed. From then on nothing is written.
    private string name;

    SaveFile(const string&in name) { this.name = name; }

    // False, with the population as it was, if there is no file or there is a problem.
    bool load(Population@ population) {
        return isSound(population.pool) && saves::has(name) && fromText(saves::read(name), population).isEmpty();
    }

    // It reads the file first, which may have changed since it was loaded.
    bool save(Population@ population) {
        if (!isSound(population.pool)) return false;
        try {
            saves::write(name, toText(population));
        } catch {
            blame(causeOfError());
        }
        return problem.isEmpty();
    }

    private bool isSound(evolve::GenePool@ pool) {
        if (!problem.isEmpty() || !saves::has(name)) return problem.isEmpty();
        try {
            blame(Reader().read(saves::read(name), pool));
        } catch {
            blame(causeOfError());
        }
        return problem.isEmpty();
    }

    private void blame(const string&in cause) {
        const string path = saves::pathOf(name);
        if (!cause.isEmpty()) problem = cause.startsWith(path) ? cause : path + ": " + cause;
    }
}

}
