#pragma once

#include "warcraft/sim/compiled_scenario.hpp"

#include <limits>

namespace fairway::sim {

/// A collision circle. It stops other bodies that share a domain with it, and never pushes them.
struct Body {
    UnitOrObject owner;
    WorldPoint at;
    double radius = 0;
    warcraft::Domains domains;

    bool collides_with(const Body& other) const {
        return owner != other.owner && radius > 0 && other.radius > 0 && domains.meets(other.domains);
    }

    /// A swept collision test: whether this body would hit `other` while moving to `to`. Two bodies that already
    /// overlap may move apart.
    bool would_hit(const Body& other, WorldPoint to) const {
        // A crowd spends most of its time here, so distances stay squared, and there is no branch to mispredict.
        constexpr double tolerance = 1e-7;
        const double reach = radius + other.radius;
        const WorldVector before = other.at - at;
        const WorldVector along = to - at;
        const double squared = std::max(dot(along, along), std::numeric_limits<double>::min());
        const double share = std::min(std::max(dot(before, along), 0.0), squared) / squared;
        const WorldVector passing = other.at - (at + along * share);
        return dot(passing, passing) < std::min(reach * reach, dot(before, before) - tolerance);
    }

    WorldRect bounds() const { return WorldRect::around(at, {radius, radius}); }
    bool overlaps(const Body& other) const { return distance(at, other.at) < radius + other.radius; }
};

/// The body of a living structure, which blocks in addition to its texture. Other objects have no body.
std::optional<Body> body_of(const warcraft::StaticLayer& layer, warcraft::ObjectIndex index);

/// A uniform grid of buckets, for finding the bodies near a point or a line.
class BodyIndex {
public:
    explicit BodyIndex(const WorldRect& bounds);

    void add(const Body& body);
    /// `body` must have the position and radius with which it was added.
    void remove(const Body& body);
    /// The same as removing `body` and adding it again at `to`.
    void move(const Body& body, WorldPoint to);

    /// Whether `holds` is true of any body that comes within `margin` of the segment. It is asked about some others
    /// too. The order is not fixed, and a body may come more than once.
    template <typename Holds>
    bool any_near(WorldPoint from, WorldPoint to, double margin, const Holds& holds) const {
        const CellRect around = buckets_under(WorldRect{from, from}.including(to).grown(margin));
        const bool is_long = std::abs(to.y - from.y) > bucket_side;
        for (int row = around.y; row < around.y + around.height; ++row) {
            const CellRect along = is_long ? buckets_along(row, from, to, margin) : around;
            for (int column = along.x; column < along.x + along.width; ++column) {
                for (const Body& body : lists_[list_of_bucket_[{column, row}]]) {
                    if (holds(body)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// Calls `visit` with each body that `any_near` would ask about.
    template <typename Visit>
    void near(WorldPoint from, WorldPoint to, double margin, const Visit& visit) const {
        any_near(from, to, margin, [&](const Body& body) {
            visit(body);
            return false;
        });
    }

    /// Calls `visit` with every body, perhaps more than once.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        std::ranges::for_each(lists_, [&](const std::vector<Body>& list) { std::ranges::for_each(list, visit); });
    }

private:
    static constexpr double bucket_side = 128; ///< World units: about two bodies across.

    Cell bucket_at(WorldPoint point) const {
        const WorldVector offset = (point - origin_) * (1 / bucket_side);
        return list_of_bucket_.size().rect().nearest({static_cast<int>(offset.x), static_cast<int>(offset.y)});
    }
    CellRect buckets_under(const WorldRect& area) const {
        return CellRect::spanning(bucket_at(area.south_west), bucket_at(area.north_east));
    }
    CellRect buckets_along(int row, WorldPoint from, WorldPoint to, double margin) const;

    WorldPoint origin_;
    /// An index into `lists_`. The outermost buckets also hold the bodies that are off the map.
    CellTable<std::uint32_t> list_of_bucket_;
    std::vector<std::vector<Body>> lists_{1}; ///< The first is always empty, and serves every empty bucket.
    std::vector<std::uint32_t> unused_lists_;
};

} // namespace fairway::sim
