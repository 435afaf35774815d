#include "warcraft/sim/formation.hpp"

#include "warcraft/sim/query_layer.hpp"

namespace fairway::sim {
namespace {

constexpr double elbow_room = 8; ///< World units between two slots' circles.
constexpr double least_spacing = 16;
constexpr int spare_rings = 8;

/// Hands out slots that keep apart.
class Slots {
public:
    Slots(const World& world, WorldPoint click, double spacing, int rings)
        : world_(world), click_(click), spacing_(spacing), rings_(rings), taken_(world.layer().map().bounds()) {}

    WorldPoint take(const Unit& unit, WorldPoint wanted) {
        const QueryLayer layer(world_, unit);
        Body slot = world_.body(unit);
        slot.at = layer.nearest_legal(wanted).value_or(wanted);
        if (clashes(slot)) {
            slot.at = on_lattice(layer, world_.def_of(unit).policy, slot, wanted).value_or(slot.at);
        }
        taken_.add(slot);
        return slot.at;
    }

private:
    bool clashes(const Body& slot) const {
        return taken_.any_near(slot.at, slot.at, slot.radius + elbow_room, [&](const Body& other) {
            // Less a hair, so that rounding cannot make neighbours on the lattice clash.
            return distance(slot.at, other.at) < slot.radius + other.radius + elbow_room - 1e-6;
        });
    }

    /// From the first square ring round the click that has room, the point nearest to `wanted`.
    std::optional<WorldPoint> on_lattice(const QueryLayer& layer, const warcraft::MovePolicy& policy, Body slot,
                                         WorldPoint wanted) {
        std::optional<WorldPoint> best;
        // Rings only ever fill up, so the next unit of the same kind can start where this one ends.
        for (int& ring = first_open_ring_[{policy.type, policy.radius}]; ring <= rings_; ++ring) {
            for_each_in_ring({}, ring, CellRect::of({}).grown(rings_), [&](Cell place) {
                slot.at = click_ + WorldVector{place.x * spacing_, place.y * spacing_};
                if ((!best || distance(slot.at, wanted) < distance(*best, wanted)) && !clashes(slot) &&
                    layer.is_legal(slot.at)) {
                    best = slot.at;
                }
            });
            if (best) {
                break;
            }
        }
        return best;
    }

    const World& world_;
    WorldPoint click_;
    double spacing_;
    int rings_;
    BodyIndex taken_;
    std::map<std::pair<MoveType, double>, int> first_open_ring_;
};

} // namespace

std::vector<Order> form_up(const World& world, const ScheduledOrder& scheduled) {
    std::vector<Order> orders(scheduled.units.size(), Order{.scheduled = &scheduled, .to = scheduled.to});
    std::vector<std::size_t> members; // Indices into `scheduled.units` of the units that can move.
    WorldVector sum;
    double spacing = least_spacing;
    double slowest = limits::speed;
    for (std::size_t position = 0; position < scheduled.units.size(); ++position) {
        const Unit& unit = world.unit(scheduled.units[position]);
        const UnitDef& def = world.def_of(unit);
        if (def.policy.can_move() && def.type.speed > 0 && (unit.is_solid() || scheduled.queue)) {
            members.push_back(position);
            sum = {sum.x + unit.at.x, sum.y + unit.at.y};
            spacing = std::max(spacing, 2 * def.policy.radius + elbow_room);
            slowest = std::min(slowest, def.type.speed);
        }
    }
    if (members.size() < 2) {
        return orders;
    }

    const auto count = static_cast<double>(members.size());
    const WorldPoint mean = WorldPoint{} + sum * (1 / count);
    const double side = std::sqrt(count);
    Slots slots(world, scheduled.to, spacing, static_cast<int>(std::ceil(side)) + spare_rings);
    for (const std::size_t position : members) {
        const Unit& unit = world.unit(scheduled.units[position]);
        const WorldVector offset = unit.at - mean;
        const double longest = spacing * (side + 1);
        orders[position].to =
            slots.take(unit, scheduled.to + (length(offset) > longest ? direction(offset) * longest : offset));
        orders[position].formation = {.click = scheduled.to, .arrival_radius = spacing * (side + 2), .speed = slowest};
    }
    return orders;
}

} // namespace fairway::sim
