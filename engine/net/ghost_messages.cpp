#include "net/ghost_messages.hpp"

namespace fulcrum::net {
namespace {

constexpr double stepsPerTurn = 1 << 15;
constexpr std::uint32_t receiptBits = 32;

} // namespace

bool Snapshot::isEmpty() const {
    return styled.empty() && moved.empty() && gauged.empty() && shared.empty() && removed.empty() && effects.empty() &&
           canvas.layers.empty() && !canvas.overlay;
}

PackedPose PackedPose::of(ObjectId id, const Pose& pose, bool isJump) {
    const auto steps = static_cast<std::uint32_t>(std::lrint(pose.angle / (2 * pi) * stepsPerTurn));
    return {id, static_cast<float>(pose.position.x), static_cast<float>(pose.position.y),
            static_cast<std::uint16_t>(steps << 1U | (isJump ? 1U : 0U))};
}

Pose PackedPose::pose() const {
    return {{x, y}, wrapAngle((angleAndJump >> 1U) * 2 * pi / stepsPerTurn)};
}

void Receipt::note(std::uint32_t number) {
    if (number > latest) {
        const std::uint32_t gap = number - latest;
        const std::uint64_t known = std::uint64_t{earlier} << 1U | (latest > 0 ? 1U : 0U);
        earlier = gap > receiptBits ? 0 : static_cast<std::uint32_t>(known << (gap - 1));
        latest = number;
    } else if (number < latest && latest - number <= receiptBits) {
        earlier |= 1U << (latest - number - 1);
    }
}

bool Receipt::has(std::uint32_t number) const {
    if (number >= latest) return number == latest;
    return latest - number <= receiptBits && (earlier >> (latest - number - 1) & 1U) != 0;
}

} // namespace fulcrum::net
