#pragma once

#include <cstdint>

namespace fulcrum::script {

/// A native that machine code does itself instead of calling. It must charge no steps. For anything but the ordinary
/// case, such as a bad index, the native is still called.
enum class Shortcut : std::uint8_t {
    None,

    CountedAddRef, ///< Of a class derived from RefCounted.

    ArrayElement,
    ArrayLast,
    ArrayLength,
    ArrayIsEmpty,
    ArrayAppend,
    GridElement,
    GridElementAtCell,
    GridWidth,
    GridHeight,
    GridIsInside,
    GridIsInsideCell,

    Zero, ///< A constructor.
    VecMake,
    VecAdd,
    VecSubtract,
    VecMultiply,
    VecDivide,
    VecNegate,
    VecLength,
    VecLengthSquared,
    VecDistance,
    VecDot,
    VecCross,
    CellMake,
    CellAdd,
    CellSubtract,
    CellEquals,

    Abs,
    Min,
    Max, ///< Of arguments that are all of the result's type.
    Sqrt,
    Floor,
    Ceil,
};

} // namespace fulcrum::script
