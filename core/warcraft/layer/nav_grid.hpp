#pragma once

#include "routing/router.hpp"
#include "routing/smoothing.hpp"
#include "warcraft/layer/static_layer.hpp"

namespace fairway::warcraft {

/// The legal nodes and way gate links of a static layer, for one mask and footprint.
struct NavGrid {
    /// The way gate behind one of `links`, and the exact point at which it puts a unit down.
    struct Gate {
        ObjectIndex object = 0;
        WorldPoint landing;
    };

    /// `similar` may be that of any other layer, for the same mask and footprint. It does not change the result, but
    /// the more alike the two layers are, the less has to be worked out.
    NavGrid(const StaticLayer& layer, BlockMask block_mask, Footprint square, const NavGrid* similar = nullptr);

    std::size_t bytes() const { return nodes.bytes(); }

    bool is_legal(WorldPoint point) const { return nodes.is_legal(frame.cell_at(point)); }
    WorldPoint waypoint(Cell node) const { return footprint.waypoint(frame, node); }
    /// Where the rules put a unit that is created at `point`. Returns nothing if there is no room nearby.
    std::optional<WorldPoint> place(WorldPoint point) const;
    /// Returns `point` if it is legal. Otherwise searches ever larger square rings of cells round it, and returns the
    /// nearest legal node in the first ring that has one.
    std::optional<WorldPoint> nearest_legal(WorldPoint point) const;
    /// Whether the straight line between the two points crosses only legal nodes.
    bool is_clear(WorldPoint from, WorldPoint to) const;
    /// The cells whose waypoint lies in `area`, edges included.
    CellRect nodes_in(const WorldRect& area) const;

    /// A point for each node of `path`. The points begin at the exact `start`, and finish at the exact `end` if one is
    /// given. `jumps` holds the gate of each link that the search was given.
    std::vector<routing::Waypoint> points_of(const routing::Path& path, std::span<const Gate> jumps, WorldPoint start,
                                             std::optional<WorldPoint> end) const;

    BlockMask mask;
    Footprint footprint;
    RuleSet rules;
    const Map* map;
    GridFrame frame;
    FlagGrid grid; ///< The flags from which `nodes` was made.
    routing::NodeMap nodes;
    std::vector<routing::Link> links; ///< One for each active way gate that has a landing.
    std::vector<Gate> gates;          ///< Parallel to `links`.
};

} // namespace fairway::warcraft
