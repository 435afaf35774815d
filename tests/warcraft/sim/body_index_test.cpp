#include "support/drawn_maps.hpp"
#include "support/property.hpp"
#include "warcraft/sim/standing_bodies.hpp"

namespace fairway::test {
namespace {

using sim::Body;

constexpr CellRect field{0, 0, 60, 60};

Body pick_body(std::size_t index) {
    return {sim::UnitOrObject::unit(index),
            pick_point(field.grown(4)),
            1.0 * pick(0, 100),
            {.ground = pick(0, 3) > 0, .sea = pick(0, 1) > 0}};
}

TEST(BodyIndex, FindsEveryBodyThatALineHitsAfterAnyMoves) {
    int hits = 0;
    for_all(100, [&] {
        sim::BodyIndex index(GridFrame{}.area(field));
        std::vector<Body> bodies;
        while (bodies.size() < 12) {
            index.add(bodies.emplace_back(pick_body(bodies.size())));
        }
        for (Body& body : bodies) {
            const WorldPoint to = pick_point(CellRect::of(GridFrame{}.cell_at(body.at)).grown(pick(0, 5)));
            index.move(body, to);
            body.at = to;
        }
        const Body mover = pick_body(bodies.size());
        const WorldPoint to = pick_point(field.grown(4));
        for (const Body& body : bodies) {
            const bool is_found = index.any_near(mover.at, to, mover.radius, [&](const Body& other) {
                return other.owner == body.owner && mover.would_hit(other, to);
            });
            require(is_found == mover.would_hit(body, to), "same answer as without the index");
            hits += is_found ? 1 : 0;
        }
    });
    EXPECT_GE(hits, enough_cases(50));
}

// A run that is resumed from a checkpoint makes its marks afresh, and must go on as the first run did.
TEST(StandingBodies, KeepsItsMarksAsTheyWouldBeMadeAfresh) {
    const std::shared_ptr<const warcraft::Map> map = drawn_map(filled(field.width, field.height, '.'));
    for_all(100, [&] {
        const Body mover = pick_body(0);
        sim::StandingBodies kept(*map);
        sim::StandingBodies fresh(*map);
        kept.marks_for(mover);
        std::vector<Body> bodies;
        for (int count = pick(1, 30); count > 0; --count) {
            kept.add(bodies.emplace_back(pick_body(count)));
        }
        for (const Body& body : bodies) {
            if (pick(0, 1) == 0) {
                kept.remove(body);
            } else {
                fresh.add(body);
            }
        }
        const routing::Marks* marks = kept.marks_for(mover);
        const routing::Marks* expected = fresh.marks_for(mover);
        require((marks == nullptr) == (expected == nullptr), "both have marks, or neither");
        require(marks == nullptr || (marks->rows() == expected->rows() && marks->columns() == expected->columns()),
                "same marks");
    });
}

} // namespace
} // namespace fairway::test
