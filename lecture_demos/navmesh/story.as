// The chapters of the tour. The first six are Recast's stages, in the order of nav::MeshStage.

enum Chapter {
    Voxels, Walkable, Distances, Regions, Contours, Polygons, Search, Funnel, Water, Link, Bridge, Cart, Play
}

class Page {
    string name;
    string title;
    string caption;
    int ticks;

    Page(const string&in name, const string&in title, const string&in caption, int ticks = 130) {
        this.name = name;
        this.title = title;
        this.caption = caption;
        this.ticks = ticks;
    }
}

const array<Page@> pages = {
    Page("voxels", "voxels",
         "Recast samples the level, and keeps each voxel that has room to stand on it."),
    Page("walkable", "the agent's radius",
         "Voxels within a radius of a wall go, so the agent can be planned for as a point."),
    Page("distances", "the distance field",
         "Each voxel learns how far it is from a wall or the water's edge. Far means deep."),
    Page("regions", "watershed regions",
         "Pools rise from the deepest places. Each becomes a region, and stops where it meets another."),
    Page("contours", "contours",
         "Each region's stepped outline is simplified to a few straight lines."),
    Page("polygons", "convex polygons",
         "The outlines are cut into convex pieces. Within one, any straight line is safe."),
    Page("search", "the search",
         "The engine's A* spreads between the middles of portals. Then comes the corridor.", 220),
    Page("funnel", "the funnel",
         "Portal by portal, the funnel narrows. Where its sides would cross, the path turns.", 330),
    Page("water", "areas and flags",
         "An agent that cannot swim avoids the water's flag. Nothing has to be rebuilt.", 170),
    Page("link", "an off-mesh link",
         "A jump joins two places that share no edge. The search takes it like a portal.", 170),
    Page("bridge", "a bridge",
         "One route goes over and one goes under: a mesh can overlap itself, as a grid cannot.", 170),
    Page("cart", "a moving obstacle",
         "The mesh is cut into tiles, and only those near the cart are built again.", 230),
    Page("play", "free play",
         "Widen the agent until the door closes, or raise the water's cost until it walks round.", 30)};

array<string> chapterNames() {
    array<string> names;
    for (int i = 0; i < pages.length(); i++) names.insertLast(pages[i].name);
    return names;
}

void setFlag(const string&in name, bool value) {
    param::choose(name, value ? "true" : "false");
}

// Sets the switches to what a chapter shows. Free play leaves them as they are.
void setSwitches(Chapter chapter) {
    if (chapter == Play) return;
    setFlag("swims", chapter < Water || chapter > Bridge);
    setFlag("link", chapter == Link);
    setFlag("bridge", chapter == Bridge);
    setFlag("cart", chapter == Cart);
}
