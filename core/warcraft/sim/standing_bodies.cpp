#include "warcraft/sim/standing_bodies.hpp"

#include <bit>
#include <set>

namespace fairway::sim {

StandingBodies::StandingBodies(const warcraft::Map& map)
    : frame_(map.frame), size_(map.terrain.size()), index_(map.bounds()) {}

void StandingBodies::add(const Body& body) {
    index_.add(body);
    for (MarkedBodies& marked : marked_) {
        if (marked.includes(body)) {
            marked.marks.fill(cells_to_mark(marked, body), true);
            ++marked.count;
        }
    }
}

void StandingBodies::remove(const Body& body) {
    index_.remove(body);
    for (MarkedBodies& marked : marked_) {
        if (!marked.includes(body)) {
            continue;
        }
        const CellRect cleared = cells_to_mark(marked, body);
        marked.marks.fill(cleared, false);
        --marked.count;
        const double marks_reach = marked.radius + 3 * cell_side; // Beyond the edge of a body.
        index_.near(body.at, body.at, body.radius + 2 * marks_reach, [&](const Body& other) {
            if (marked.includes(other)) {
                marked.marks.fill(cells_to_mark(marked, other).clipped(cleared), true);
            }
        });
    }
}

const routing::Marks* StandingBodies::marks_for(const Body& mover) const {
    if (mover.radius <= 0) {
        return nullptr;
    }
    // Marking too much is harmless, so the radius is rounded up, and a run needs few sets however its units vary.
    const double radius = std::bit_ceil(static_cast<unsigned>(std::ceil(std::max(mover.radius, cell_side / 2))));
    auto found = std::ranges::find_if(marked_, [&](const MarkedBodies& marked) {
        return marked.domains == mover.domains && marked.radius == radius;
    });
    if (found == marked_.end()) {
        MarkedBodies marked{mover.domains, radius, routing::Marks(size_)};
        std::set<UnitOrObject> owners;
        index_.for_each([&](const Body& body) {
            if (marked.includes(body) && owners.insert(body.owner).second) {
                marked.marks.fill(cells_to_mark(marked, body), true);
            }
        });
        marked.count = owners.size();
        found = marked_.insert(marked_.end(), std::move(marked));
    }
    return found->count > 0 ? &found->marks : nullptr;
}

// With a cell to spare, any step that clips the circle has an end in the square.
CellRect StandingBodies::cells_to_mark(const MarkedBodies& marked, const Body& body) const {
    return frame_.cells_in(body.bounds().grown(marked.radius + cell_side)).grown(1);
}

} // namespace fairway::sim
