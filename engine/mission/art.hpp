#pragma once

#include "mission/fields.hpp"

// The datablocks that clients draw and play. A server reads them too, to report a fault with its line. Each
// constructor throws InputError.
namespace fulcrum::mission {

struct Animation {
    std::vector<int> frames{0};
    double framesPerSecond = 8;

    double seconds() const { return static_cast<double>(frames.size()) / framesPerSecond; }
    /// It loops.
    int frameAt(double seconds) const;
};

struct SpriteData {
    static constexpr std::string_view keys =
        "image frameSize size offset orientation smooth shader leastPixels animation framesPerSecond "
        "region flipX flipY transpose colorKey";
    enum class Orientation : std::uint8_t { Turn, Flip, Fixed };

    explicit SpriteData(const Fields& fields);
    /// Null when it has none of that name.
    const Animation* find(std::string_view animation) const;

    std::string image;
    std::string shader;
    Vec2 frameSize; ///< Pixels; zero for the whole image.
    Vec2 size;      ///< Metres; zero to fit the object's shape.
    Vec2 offset;
    Bounds region; ///< In pixels; if it is not empty, the one frame that there is.
    bool flipsX;
    bool flipsY;
    bool isTransposed; ///< Its x and y are exchanged, before any flip.
    Color colorKey;    ///< Pixels of this colour are clear.
    Orientation orientation;
    bool isSmooth;
    double leastPixels; ///< Smaller than this on the screen, it is drawn as its plain shape.
    std::map<std::string, Animation> animations;
};

struct ParticleData {
    static constexpr std::string_view keys =
        "count rate lifetimeMS speed variance spread radius drag gravity size endSize color endColor additive sprite";

    explicit ParticleData(const Fields& fields);

    int count;   ///< In a burst.
    double rate; ///< Per second, from an emitter.
    double seconds;
    double speed;
    double variance; ///< Speed and lifetime are less by up to this fraction.
    double spread;   ///< The whole width of the cone, in radians.
    double radius;   ///< Of the disc that they start in.
    double drag;
    Vec2 gravity;
    double size;
    double endSize;
    Color color;
    Color endColor;
    bool isAdditive;
    std::string sprite;
};

struct ExplosionData {
    static constexpr std::string_view keys = "particles sound sprite shake shakeMS shakeRange";

    explicit ExplosionData(const Fields& fields);

    std::vector<std::string> particles;
    std::string sound;
    std::string sprite;
    double shake; ///< Metres.
    double shakeSeconds;
    double shakeRange;
};

struct SoundData {
    static constexpr std::string_view keys = "file volume range pitchVariance";

    explicit SoundData(const Fields& fields);

    std::string file;
    double volume;
    double range; ///< Metres at which it fades to nothing; 0 for a sound that has no place.
    double pitchVariance;
};

} // namespace fulcrum::mission
