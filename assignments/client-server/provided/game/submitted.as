// Your two callbacks, in a namespace because the game has callbacks of the same names.

namespace submitted {

import void onClientEnterGame(net::Client@ client) from "submission";
import void onClientLeaveGame(net::Client@ client) from "submission";

}
