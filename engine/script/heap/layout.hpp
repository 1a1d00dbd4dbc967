#pragma once

namespace fulcrum::script {

/// Where machine code finds the members of Fulcrum's own objects, in bytes from their start.
struct Layout {
    struct Items {
        int bytes;
        int size;
        int capacity;
        int isLocked;
    };

    static const int countedOwners; ///< Of a RefCounted.
    static const int containerOwners;
    static const Items arrayItems;
    static const Items gridItems;
    static const int gridWidth;
    static const int gridHeight;

private:
    static constexpr Items itemsAt(int storage);
};

} // namespace fulcrum::script
