// The level: walls, a river, and the things that can be switched on.

const Vec2 roomSize(30, 18);
const double voxelSize = 0.25;
const int voxelsPerTile = 24;
const int voxelsPerRoom = 120; // Until there is a cart, one tile: seams would confuse the stages.
const double wallHeight = 3;
const int waterArea = 1;
const uint needsSwimming = 1;

const array<array<Vec2>> obstacles = {
    geo::rectangle(Vec2(4, 0), Vec2(5, 5)), geo::rectangle(Vec2(4, 7), Vec2(5, 13)), // A wall with a door 2 m wide.
    geo::rectangle(Vec2(24.5, 0), Vec2(25.5, 10)), geo::rectangle(Vec2(19.5, 0), Vec2(22, 2.5)),
    geo::disc(Vec2(9, 12), 1.5, 8), geo::disc(Vec2(21, 14.5), 1.25, 8)};
const array<Vec2> river = geo::rectangle(Vec2(13, 0), Vec2(17, 15));
const Vec2 linkFrom(12.5, 10.5);
const Vec2 linkTo(17.5, 10.5);

// The deck spans the river and the towpath on its west bank.
const double deckHeight = 2.5;
const array<Vec2> deck = geo::rectangle(Vec2(10, 4.5), Vec2(18.5, 7.5));
const array<Vec2> westRamp = geo::rectangle(Vec2(6.5, 4.5), Vec2(10, 7.5));
const array<Vec2> eastRamp = geo::rectangle(Vec2(18.5, 4.5), Vec2(22, 7.5));
const Vec2 towpathStart(11.75, 1.5);
const Vec2 towpathEnd(11.75, 9.5);

// What the sliders say.
class Settings {
    double radius;
    double waterCost;
    bool swims;
    bool hasLink;
    bool hasBridge;
    bool hasCart;
    bool wantsSubmission;

    bool opEquals(const Settings&in other) const {
        return radius == other.radius && waterCost == other.waterCost && swims == other.swims &&
               hasLink == other.hasLink && hasBridge == other.hasBridge && hasCart == other.hasCart &&
               wantsSubmission == other.wantsSubmission;
    }

    // The assignment knows nothing of links or heights.
    bool usesSubmission() const { return wantsSubmission && !hasLink && !hasBridge; }
}

// The cart shuttles north and south, half a metre at a time.
array<Vec2> cartAt(int tick) {
    const int ticksPerMove = 14;
    const int moves = 8;
    const Vec2 center(25, 11 + 0.5 * abs(tick / ticksPerMove % (2 * moves) - moves));
    return geo::rectangle(center - Vec2(1, 1), center + Vec2(1, 1));
}

class Level {
    nav::NavMesh@ mesh;
    array<Vec2> cart;           // Empty if there is none.
    array<nav::Patch@> rebuilt; // The tiles that its latest move changed.
    int ticksSinceRebuild;
    private int cartId;
    private int cartTicks;

    Level(const Settings&in settings) {
        @mesh = nav::NavMesh(Vec2(), roomSize, settings.radius, voxelSize,
                             voxelsPerTile: settings.hasCart ? voxelsPerTile : voxelsPerRoom);
        for (int i = 0; i < obstacles.length(); i++) mesh.addObstacle(obstacles[i], 0, wallHeight);
        mesh.paint(river, waterArea, -deckHeight / 2, deckHeight / 2);
        mesh.setArea(waterArea, settings.waterCost, needsSwimming);
        mesh.avoid(settings.swims ? 0 : needsSwimming);
        if (settings.hasLink) mesh.addLink(linkFrom, linkTo, linkFrom.distanceTo(linkTo), true);
        if (settings.hasBridge) {
            mesh.addFloor(westRamp, {0, deckHeight, deckHeight, 0});
            mesh.addFloor(deck, {deckHeight, deckHeight, deckHeight, deckHeight});
            mesh.addFloor(eastRamp, {deckHeight, 0, 0, deckHeight});
        }
        if (settings.hasCart) {
            cart = cartAt(0);
            cartId = mesh.addObstacle(cart, 0, wallHeight);
        }
        mesh.update();
    }

    // Returns whether the mesh has changed.
    bool moveCart() {
        ticksSinceRebuild++;
        if (cart.isEmpty() || cartAt(++cartTicks)[0] == cart[0]) return false;
        cart = cartAt(cartTicks);
        mesh.moveObstacle(cartId, cart);
        rebuilt = mesh.update();
        ticksSinceRebuild = 0;
        return true;
    }

    // A point that is off the mesh moves onto it, and a little way in, so that rounding cannot put it off again.
    Vec2 standingPlace(const Vec2&in point) const {
        double height;
        const Vec2 nearest = mesh.nearestOpen(point, 0, height);
        const array<Vec2>@ outline = mesh.cell(mesh.cellAt(nearest, height)).outline();
        Vec2 center;
        for (int i = 0; i < outline.length(); i++) center += outline[i] / outline.length();
        return nearest + (center - nearest).limited(1e-4);
    }
}
