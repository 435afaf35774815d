#pragma once

#include "base/cell_table.hpp"
#include "base/shared_table.hpp"

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fairway {

/// The flags of one cell, with the bit values of a WPM file. Other bits are kept but not used.
struct Channels {
    std::uint8_t bits = 0;

    auto operator<=>(const Channels&) const = default;

    constexpr Channels operator|(Channels other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
    constexpr Channels operator&(Channels other) const { return {static_cast<std::uint8_t>(bits & other.bits)}; }
    constexpr Channels& operator|=(Channels other) { return *this = *this | other; }
    constexpr Channels without(Channels other) const { return {static_cast<std::uint8_t>(bits & ~other.bits)}; }
    constexpr bool has_any(Channels other) const { return (bits & other.bits) != 0; }
    constexpr bool has_all(Channels other) const { return (bits & other.bits) == other.bits; }
    constexpr bool empty() const { return bits == 0; }
};

inline constexpr Channels nowalk{0x02};
inline constexpr Channels nofly{0x04};
inline constexpr Channels nobuild{0x08};
inline constexpr Channels blight{0x20};  ///< It stops nobody, but some buildings need it.
inline constexpr Channels nowater{0x40}; ///< Set on dry land, clear on water.
/// The retail game stops amphibians by this bit of their own. The contract ignores it.
inline constexpr Channels noamph{0x80};
inline constexpr Channels every_channel = nowalk | nofly | nobuild | nowater;

struct NamedChannel {
    Channels channel;
    std::string_view name; ///< In files and in JSON.
    /// For people, after the World Editor: a cell that has the flag is "unwalkable", and one without it "walkable".
    std::string_view adjective;

    constexpr std::string_view opposite() const { return adjective.substr(2); }
};

inline constexpr std::array<NamedChannel, 4> named_channels{{{nowalk, "nowalk", "unwalkable"},
                                                             {nofly, "nofly", "unflyable"},
                                                             {nobuild, "nobuild", "unbuildable"},
                                                             {nowater, "nowater", "unfloatable"}}};

inline std::vector<std::string> channel_names(Channels channels) {
    std::vector<std::string> names;
    for (const NamedChannel& named : named_channels) {
        if (channels.has_any(named.channel)) {
            names.emplace_back(named.name);
        }
    }
    return names;
}

/// What a cell is if it has the flags `set` and lacks those in `clear`: "unwalkable and buildable".
inline std::string describe_flags(Channels set, Channels clear = {}) {
    std::string words;
    for (const NamedChannel& named : named_channels) {
        if ((set | clear).has_any(named.channel)) {
            words.append(words.empty() ? "" : " and ")
                .append(set.has_any(named.channel) ? named.adjective : named.opposite());
        }
    }
    return words;
}

enum class Match : std::uint8_t { any, all };

/// Which cells stop a mover. The router sees only this, never a movement type.
struct BlockMask {
    Channels channels;        ///< An empty mask blocks nothing.
    Match match = Match::any; ///< With `all` (REQUIRE_ALL), a cell blocks only when it holds every channel.

    auto operator<=>(const BlockMask&) const = default;

    constexpr bool blocks(Channels cell) const {
        return cell.has_any(channels) && (match == Match::any || cell.has_all(channels));
    }
};

using FlagGrid = SharedTable<Channels>;

/// The number of cells that hold `channel`.
inline std::size_t count_cells(std::span<const Channels> cells, Channels channel) {
    return std::ranges::count_if(cells, [channel](Channels cell) { return cell.has_any(channel); });
}

} // namespace fairway
