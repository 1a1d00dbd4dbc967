import { join } from "node:path";

import { folderWith } from "../workbench/running.mjs";

/** The folder of an assignment whose one test calls `void work()` in work.as. `settings` ends its manifest. */
export function smallAssignment(settings = "") {
    return folderWith({
        "assignment.toml": `
            format = 1
            name = "small"
            title = "Small"
            points = 1
            api = ["random"]
            hand_in = [{ file = "work.as", type = "server-script" }]
            ${settings}`,
        "tests/public/tests.as": `
            import void work() from "submission";
            [test name = "Works", points = 1]
            void works() { work(); }`,
    });
}

/** The path of a new file. */
export function fileWith(name, content) {
    return join(folderWith({ [name]: content }), name);
}
