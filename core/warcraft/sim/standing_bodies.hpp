#pragma once

#include "routing/marks.hpp"
#include "warcraft/sim/bodies.hpp"

#include <list>

namespace fairway::sim {

/// The bodies that routes go round: structures, and units that are not walking.
class StandingBodies {
public:
    explicit StandingBodies(const warcraft::Map& map);

    const BodyIndex& index() const { return index_; }

    void add(const Body& body);
    /// `body` must be as it was added.
    void remove(const Body& body);

    /// The marks for the bodies that `mover` collides with, or null if there are none. They are made on first use and
    /// then kept up to date, so that a search costs nothing for the bodies that it does not come near.
    const routing::Marks* marks_for(const Body& mover) const;

private:
    /// Serves the movers of one set of domains, up to one radius.
    struct MarkedBodies {
        warcraft::Domains domains;
        double radius = 0;
        routing::Marks marks;
        std::size_t count = 0;

        bool includes(const Body& body) const { return body.radius > 0 && domains.meets(body.domains); }
    };

    CellRect cells_to_mark(const MarkedBodies& marked, const Body& body) const;

    GridFrame frame_;
    GridSize size_;
    BodyIndex index_;
    mutable std::list<MarkedBodies> marked_;
};

} // namespace fairway::sim
