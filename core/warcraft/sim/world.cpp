#include "warcraft/sim/world.hpp"

#include "warcraft/layer/unstuck.hpp"

namespace fairway::sim {

World::World(const CompiledScenario& compiled, State state)
    : compiled_(&compiled), state_(std::move(state)), layer_(compiled.layers->after(state_.layer_changes)),
      bodies_(layer_->map().bounds()), standing_(layer_->map()), nav_grids_(state_.units.size()) {
    for (warcraft::ObjectIndex index = 0; index < layer_->objects().size(); ++index) {
        add_structure(index);
    }
    for (const Unit& unit : state_.units) {
        add_to_indexes(unit);
    }
}

const warcraft::NavGrid& World::nav_grid(const Unit& unit) const {
    std::shared_ptr<const warcraft::NavGrid>& nav_grid = nav_grids_[unit.index];
    if (!nav_grid) {
        nav_grid = layer().nav_grid(def_of(unit).policy);
    }
    return *nav_grid;
}

std::string World::label(UnitOrObject which) const {
    return which.is_unit() ? compiled_->units[which.index].label : layer().objects()[which.index].label();
}

bool World::would_hit(const Body& mover, WorldPoint to, Among among) const {
    return bodies(among).any_near(mover.at, to, mover.radius, [&](const Body& other) {
        return mover.would_hit(other, to) && mover.collides_with(other);
    });
}

std::optional<UnitOrObject> World::first_hit(const Body& mover, WorldPoint to, Among among) const {
    std::optional<UnitOrObject> first;
    bodies(among).near(mover.at, to, mover.radius, [&](const Body& other) {
        if (mover.would_hit(other, to) && mover.collides_with(other) && (!first || other.owner < *first)) {
            first = other.owner;
        }
    });
    return first;
}

bool World::has_room(const Unit& unit, WorldPoint point, Among among) const {
    if (!nav_grid(unit).is_legal(point)) {
        return false;
    }
    Body placed = body(unit);
    placed.at = point;
    return !bodies(among).any_near(point, point, placed.radius, [&](const Body& other) {
        return placed.collides_with(other) && placed.overlaps(other);
    });
}

std::optional<WorldPoint> World::room_near(const Unit& unit, WorldPoint wanted, Among among) const {
    return place_unit(layer().rules(), layer().map(), wanted,
                      [&](WorldPoint point) { return has_room(unit, point, among); });
}

void World::step_to(Unit& unit, WorldPoint point) {
    if (unit.is_solid() && !unit.is_standing()) { // As nearly always, and then there is a quicker way.
        bodies_.move(body(unit), point);
        unit.at = point;
        state_.last_change = state_.tick;
    } else {
        change_body(unit, [&](Unit& moved) { moved.at = point; });
    }
    for (const UnitIndex passenger : unit.passengers) {
        this->unit(passenger).at = point;
    }
}

void World::leap_to(Unit& unit, WorldPoint point) {
    step_to(unit, point);
    unit.last_leap = tick();
    for (const UnitIndex passenger : unit.passengers) {
        this->unit(passenger).last_leap = tick();
    }
}

void World::change_layer(warcraft::ObjectIndex object) {
    if (const std::optional<Body> structure = body_of(*layer_, object)) {
        bodies_.remove(*structure);
        standing_.remove(*structure);
    }
    const warcraft::LayerPointer before = std::exchange(layer_, compiled_->layers->after(++state_.layer_changes));
    add_structure(object);
    // While the layer before still lives, its nav grids are there to be repaired.
    for (const Unit& unit : state_.units) {
        if (std::shared_ptr<const warcraft::NavGrid>& nav_grid = nav_grids_[unit.index]) {
            nav_grid = layer_->nav_grid(def_of(unit).policy);
        }
    }
}

void World::add_structure(warcraft::ObjectIndex object) {
    if (const std::optional<Body> structure = body_of(*layer_, object)) {
        bodies_.add(*structure);
        standing_.add(*structure);
    }
}

void World::set_status(Unit& unit, UnitStatus status) const {
    if (unit.status != status) {
        unit.status_since = tick();
    }
    unit.status = status;
}

void World::start_walk(Unit& unit, Walk walk) {
    remove_from_indexes(unit);
    unit.walk = std::move(walk);
    add_to_indexes(unit);
}

void World::come_to_rest(Unit& unit) {
    if (unit.walk) {
        ++state_.surroundings;
        remove_from_indexes(unit);
        unit.walk.reset();
        add_to_indexes(unit);
    }
}

void World::remove_from_indexes(const Unit& unit) {
    if (unit.is_solid()) {
        bodies_.remove(body(unit));
    }
    if (unit.is_solid() && unit.is_standing()) {
        standing_.remove(body(unit));
    }
}

void World::add_to_indexes(const Unit& unit) {
    if (unit.is_solid()) {
        bodies_.add(body(unit));
    }
    if (unit.is_solid() && unit.is_standing()) {
        standing_.add(body(unit));
    }
}

void World::report(const Unit& unit, EventKind kind, std::string_view predicate) {
    events_.push_back(
        {tick(), kind, unit.index, unit.at, fmt::format("{} {}.", label(UnitOrObject::unit(unit.index)), predicate)});
}

} // namespace fairway::sim
