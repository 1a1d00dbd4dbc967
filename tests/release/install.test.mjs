// Fulcrum as it is installed: far from the checkout, read-only, and run by an ordinary user from a folder of their own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { program } from "../web/program.mjs";

const source = fileURLToPath(new URL("../..", import.meta.url));
const build = dirname(program);
const top = mkdtempSync(join(tmpdir(), "fulcrum-install-"));
chmodSync(top, 0o755);
process.umask(0o022);
after(() => rmSync(top, { recursive: true }));

const tool = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });
const filesIn = folder =>
    tool("find", folder, "!", "-type", "d", "-printf", "%P\\n").split("\n").filter(Boolean).sort();

/** A shell in a new home folder, with `prefix` on its path. It returns what a command printed. */
function userOf(prefix) {
    const home = mkdtempSync(join(top, "home-"));
    chmodSync(home, 0o777);
    const nobody = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    return (command, status = 0) => {
        const env = { HOME: home, PATH: `${prefix}/bin:/usr/bin:/bin`, SHARE: `${prefix}/share`, LANG: "C.UTF-8" };
        const run = spawnSync("bash", ["-ec", command], { ...nobody, cwd: home, env, encoding: "utf8" });
        assert.equal(run.status, status, `${command}\n${run.stdout}${run.stderr}`);
        return run.stdout + run.stderr;
    };
}

const plain = join(top, "moved prefix");
tool("cmake", "--install", build, "--prefix", join(top, "prefix"));
renameSync(join(top, "prefix"), plain);

tool("cpack", "--config", join(build, "CPackConfig.cmake"), "-B", join(top, "debs"),
    "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none");
const deb = name => join(top, "debs", readdirSync(join(top, "debs")).find(file => file.startsWith(`${name}_`)));

function unpacked(folder, ...names) {
    mkdirSync(join(top, folder));
    for (const name of names) tool("dpkg-deb", "--extract", deb(name), join(top, folder));
    return join(top, folder, "usr");
}

const students = unpacked("student", "fulcrum");
const instructors = unpacked("both", "fulcrum", "fulcrum-instructor");

test("a plain install has every file of every assignment, and is the two packages together", () => {
    const installed = filesIn(join(plain, "share/fulcrum/assignments"));
    const wanted = filesIn(join(source, "assignments")).filter(path => !/(^|\/)\.|report\.html$/.test(path));
    assert.deepEqual(installed.filter(path => !path.includes("/starter/")), wanted);
    assert.deepEqual(filesIn(instructors), filesIn(plain));
    const added = filesIn(unpacked("instructor", "fulcrum-instructor"));
    assert.equal(filesIn(students).length + added.length, filesIn(plain).length, "a file is in both packages");
    assert.match(tool("dpkg-deb", "--field", deb("fulcrum-instructor"), "Depends"), /fulcrum \(= \d/);
});

test("the student's package gives no answer away", () => {
    const files = filesIn(students);
    assert.ok(files.includes("share/fulcrum/assignments/astar/starter/astar.as"));
    assert.deepEqual(files.filter(path => /solution\/|alternatives\/|hidden\/|mistakes\.toml|secret/.test(path)), []);
    assert.equal(spawnSync("grep", ["-rl", "--include=*.as", "--include=*.clp", "BEGIN SOLUTION", students]).status, 1);
});

test("a student starts, checks and watches an assignment, and plays a game", () => {
    const shell = userOf(students);
    shell("fulcrum start astar work");
    assert.match(shell("cd work; fulcrum check --no-report", 1), /FAIL/i);
    shell(`cat > work/astar.as <<'END'\n${readFileSync(join(source, "assignments/astar/solution/astar.as"))}END`);
    shell("cd work; fulcrum check; test -s report.html");
    shell("fulcrum run work --headless --ticks 20; fulcrum run dungeon --headless --ticks 20");
    assert.match(shell("fulcrum grade astar work"), /public tests alone/);
    assert.match(shell("fulcrum verify astar", 2), /fulcrum-instructor/);
});

test("every demo runs with no solutions", () => {
    const shell = userOf(students);
    for (const demo of readdirSync(join(source, "lecture_demos"))) shell(`fulcrum demo ${demo} --headless --ticks 2`);
});

for (const [how, prefix] of [["a plain install", plain], ["both packages", instructors]]) {
    test(`an instructor grades a class, and hands out an assignment of their own, from ${how}`, () => {
        const shell = userOf(prefix);
        shell('mkdir class; cp -r "$SHARE/fulcrum/assignments/pose-control/solution" class/first');
        shell("fulcrum grade-class pose-control class --out results --no-replays");
        assert.match(shell("cat results/grades.csv"), /first,100,100,graded/);
        assert.equal(shell("stat -c %a .local/share/fulcrum/.fulcrum-secret"), "600\n");

        shell("fulcrum new assignment hw1; fulcrum package hw1 --for gradescope --out bundle");
        assert.match(shell("bundle/fulcrum/grade bundle/assignment hw1/solution"), /Score: 100\/100/);
        shell("fulcrum package hw1 --for students --out handed");
        assert.doesNotMatch(shell("find handed"), /solution|hidden|secret/);
        shell("fulcrum start handed/assignments/hw1 work");
        assert.match(shell("fulcrum check work --no-report", 1), /FAIL/i);
    });
}

test("the man page has every command and option, and no fault", () => {
    const shell = userOf(students);
    const page = shell("MANWIDTH=200 man --warnings fulcrum 2>warnings; test ! -s warnings");
    const names = shell("fulcrum describe listing").match(/^fulcrum[^\t\n]*|(?<=\t)--[\w-]+/gm);
    assert.deepEqual(names.filter(name => name !== "--version" && !page.includes(name)), []);
});

// Each stands in for the shell's editor, and prints what is offered for the last word.
const completers = {
    bash: words => `. "$SHARE/bash-completion/completions/fulcrum"; COMP_WORDS=(fulcrum ${words})
        COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _fulcrum; echo "\${COMPREPLY[*]}"`,
    zsh: words => `zsh -c 'fpath=($SHARE/zsh/vendor-completions); autoload _fulcrum; words=(fulcrum ${words})
        CURRENT=$#words; found=(); compadd() { found+=(\${(M)@[2,-1]:#$words[-1]*}) }
        _files() { found+=($words[-1]*(N)) }; _fulcrum; print -r -- $found'`,
};

for (const [name, completing] of Object.entries(completers)) {
    test(`${name} completes commands, options, choices, bundled names and files`, () => {
        const shell = userOf(students);
        shell("touch assay.zip");
        for (const [words, offered] of [
            ["gr", "grade grade-class"],
            ["mission i", "info"],
            ["grade as", "astar assay.zip"],
            ["grade --instructor --student x astar as", "assay.zip"],
            ["grade astar x --fo", "--format"],
            ["grade --format j", "json junit"],
            ["grade --jobs as", ""],
            ["grade --out as", "assay.zip"],
            ["verify astar ru", "rules"],
            ["demo bo", "boids"],
            ["serve du", "dungeon"],
        ]) assert.equal(shell(completing(words)).trim(), offered, words);
    });
}

test("nothing was written into the install", () => {
    assert.ok(!existsSync(join(plain, "share/fulcrum/assignments/.fulcrum-secret")));
    assert.equal(tool("find", plain, "-newer", deb("fulcrum")), "");
});
