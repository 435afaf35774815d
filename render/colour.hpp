#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace fairway::render {

/// sRGB, with straight alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;

    /// From 0xRRGGBB.
    static constexpr Colour hex(std::uint32_t value) {
        return {static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                static_cast<std::uint8_t>(value)};
    }

    constexpr Colour faded(double opacity) const { return {red, green, blue, level(alpha * opacity)}; }
    constexpr Colour lit(double light) const {
        return {level(red * light), level(green * light), level(blue * light), alpha};
    }
    constexpr Colour mixed(Colour other, double share) const {
        const auto part = [share](int from, int to) { return level(from + (to - from) * share); };
        return {part(red, other.red), part(green, other.green), part(blue, other.blue), part(alpha, other.alpha)};
    }

private:
    static constexpr std::uint8_t level(double value) {
        return static_cast<std::uint8_t>(std::clamp(value, 0.0, 255.0));
    }
};

struct RampStop {
    double value = 0;
    Colour colour;
};

/// Interpolates between stops in rising order.
constexpr Colour on_ramp(std::span<const RampStop> stops, double value) {
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const RampStop& below = stops[index - 1];
        if (value < stops[index].value) {
            return below.colour.mixed(stops[index].colour,
                                      std::max(value - below.value, 0.0) / (stops[index].value - below.value));
        }
    }
    return stops.back().colour;
}

} // namespace fairway::render
